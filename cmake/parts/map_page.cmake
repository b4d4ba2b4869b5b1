# Builds the page that steps through a trial on a map into the program.
function(embed_map_page)
  file_as_c_bytes(page ${PROJECT_SOURCE_DIR}/src/report/map_page.html)
  file_as_c_bytes(script ${PROJECT_SOURCE_DIR}/src/report/map_page.js)
  file(CONFIGURE OUTPUT generated/map_files.c @ONLY CONTENT [[
#include "report/map_page.h"
const char *const map_page_start = (const char *)(const unsigned char[]){@page@};
const char *const map_page_script = (const char *)(const unsigned char[]){@script@};
]])
  target_sources(daybreak_core PRIVATE ${PROJECT_BINARY_DIR}/generated/map_files.c)
endfunction()

embed_map_page()
