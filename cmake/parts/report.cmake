# Builds the modules that draw reports and replays into the program.
find_file(DAYBREAK_CHART_JS chart.min.js PATHS /usr/share /usr/local/share
          PATH_SUFFIXES javascript/chart.js
          DOC "Chart.js 3's chart.min.js, or OFF for reports without curves and columns")
if(NOT DAYBREAK_CHART_JS)
  message(STATUS "Building without Chart.js: reports will have tables in place of some charts")
endif()

file(GLOB report_web_files CONFIGURE_DEPENDS src/report/web/*.js src/report/web/*.css)
if(DAYBREAK_CHART_JS)
  set(chart_js ${DAYBREAK_CHART_JS})
else()
  set(chart_js ${PROJECT_BINARY_DIR}/generated/no_charts)
  file(CONFIGURE OUTPUT ${chart_js} CONTENT "")
endif()
embed_web_files(report_source report_files ${report_web_files} chart.min.js=${chart_js})
target_sources(daybreak_core PRIVATE ${report_source})
