// A result as people read it: an answer, and then sections, each a table and perhaps a picture.
// The terminal and the HTML report both show pages. A page owns all that it points to.
#pragma once

#include "games/layout.h"
#include "report/grid.h"
#include "stats/interval.h"

// Values to shade, row-major. NAN is left blank.
typedef struct {
    Axis rows, columns;
    Interval *values;
    bool is_share;
} HeatMap;

typedef enum { FOR_ALL, FOR_DETAIL, FOR_REPORT } Audience;

typedef struct Section {
    struct Section *next;
    const char *title, *note; // the note may be NULL
    Audience audience;        // a terminal shows FOR_DETAIL only on request
    Grid table;               // headings first; it may be empty
    bool folds_table;         // a report hides the table behind its chart
    json_t *chart;            // or NULL
    HeatMap heat;             // if it has values
} Section;

// Start with {0}.
typedef struct {
    Arena arena;
    const char *title, *answer;
    const char *version; // of the program that played it
    bool is_partial;
    const char *provenance; // how much was played, on which dice
    Section *first, *last;
    // The command that repeats it, and the files that this reads.
    const char *command;
    int file_count;
    const char **file_names, **file_texts;
    const char *whole_scenario; // if the files leave the defaults out, or NULL
} Page;

Section *add_section(Page *page, const char *title, const char *align, Audience audience);
// Gives a section a chart that report.js draws: "bars", "curve", "stacked" or "ranges". `unit` is
// "share", "points" (a difference of shares) or "number"; `along` names what the labels are.
void begin_chart(Section *section, const char *kind, const char *unit, const char *along);
void add_chart_label(Section *section, const char *label);
void add_chart_series(Section *section, const char *label);
// Adds to the series of that index. NAN leaves a gap.
void add_chart_point(Section *section, int series, Interval value);
// A line across the chart at this value.
void add_chart_mark(Section *section, double value);

// The answer and the tables, which it uses up.
void print_page(FILE *out, Page *page, bool everything);
void page_free(Page *page);
