# Builds the report's style, script and chart library into the program.
find_file(DAYBREAK_CHART_JS chart.min.js PATHS /usr/share /usr/local/share
          PATH_SUFFIXES javascript/chart.js
          DOC "Chart.js 3's chart.min.js, or OFF for reports with tables only")

function(embed_report_files)
  set(library 0)
  if(DAYBREAK_CHART_JS)
    file_as_c_bytes(library ${DAYBREAK_CHART_JS})
  else()
    message(STATUS "Building without Chart.js: reports will have tables in place of charts")
  endif()
  file_as_c_bytes(script ${PROJECT_SOURCE_DIR}/src/report/report.js)
  file_as_c_bytes(style ${PROJECT_SOURCE_DIR}/src/report/report.css)
  file(CONFIGURE OUTPUT generated/report_files.c @ONLY CONTENT [[
#include "report/html.h"
const char *const chart_library = (const char *)(const unsigned char[]){@library@};
const char *const report_script = (const char *)(const unsigned char[]){@script@};
const char *const report_style = (const char *)(const unsigned char[]){@style@};
]])
  target_sources(daybreak_core PRIVATE ${PROJECT_BINARY_DIR}/generated/report_files.c)
endfunction()

embed_report_files()
