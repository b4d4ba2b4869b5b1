// A page as one HTML file that needs nothing else. All that a scenario named is escaped, and
// report.js is handed it only as data.
#pragma once

#include "report/page.h"

// Built into the program by cmake/parts/report.cmake. The first is "" in a build without Chart.js.
extern const char *const chart_library, *const report_script, *const report_style;

// With "" for a library it has tables and heat maps only, and says so.
void write_html(FILE *out, const Page *page, const char *library);

void put_escaped(FILE *out, const char *text);
void put_heat_map(FILE *out, const HeatMap *map);
