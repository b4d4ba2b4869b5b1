# Builds the files of the report and of the map page into the program.
find_file(DAYBREAK_CHART_JS chart.min.js PATHS /usr/share /usr/local/share
          PATH_SUFFIXES javascript/chart.js
          DOC "Chart.js 3's chart.min.js, or OFF for reports with tables only")
if(NOT DAYBREAK_CHART_JS)
  message(STATUS "Building without Chart.js: reports will have tables in place of charts")
endif()

# Defines `const char *const NAME` as a file's text, or as "" if there is no path.
function(embed_text name path)
  set(bytes 0)
  if(path)
    file_as_c_bytes(bytes ${path})
  endif()
  file(CONFIGURE OUTPUT generated/${name}.c @ONLY CONTENT
       "const char *const ${name} = (const char *)(const unsigned char[]){${bytes}};\n")
  target_sources(daybreak_core PRIVATE ${PROJECT_BINARY_DIR}/generated/${name}.c)
endfunction()

embed_text(chart_library "${DAYBREAK_CHART_JS}")
embed_text(report_script ${PROJECT_SOURCE_DIR}/src/report/report.js)
embed_text(report_style ${PROJECT_SOURCE_DIR}/src/report/report.css)
embed_text(map_page_start ${PROJECT_SOURCE_DIR}/src/report/map_page.html)
embed_text(map_page_script ${PROJECT_SOURCE_DIR}/src/report/map_page.js)
