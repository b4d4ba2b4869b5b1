// A page or a replay as one HTML file that needs nothing else. All that a scenario named is
// escaped, and the modules of web/ are handed it only as data.
#pragma once

#include "report/page.h"

// `library` is Chart.js. With "" the page has tables in place of curves and columns, and says so.
void write_html(FILE *out, const Page *page, const char *kind, const char *library);
// `replay` is from replay_json().
void write_replay_html(FILE *out, const json_t *replay);
// "" in a build without it.
const char *chart_library(void);
