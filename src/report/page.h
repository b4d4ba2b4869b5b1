// A result as people read it: an answer, and then sections, each a table and perhaps a picture.
// The terminal and the HTML report both show pages. A page owns all that it points to.
#pragma once

#include "engine/setup.h"
#include "report/grid.h"
#include "stats/interval.h"
#include "study/texts.h"

// Values to shade, row-major. NAN is left blank.
typedef struct {
    Axis rows, columns;
    Interval *values;
    bool is_share;
    const char **asides; // NULL, or for each value a few words to go with it, or NULL
    const char *measure; // what the values are, for the key; or NULL
    double least, most;  // the ends of the colour scale, which maps may share; or 0 and 0
    bool is_ground;      // the axes are distances, so the cells stay square
} HeatMap;

typedef enum { FOR_ALL, FOR_DETAIL, FOR_REPORT } Audience;

typedef struct Section {
    struct Section *next;
    const char *title, *note; // the note may be NULL
    Audience audience;        // a terminal shows FOR_DETAIL only on request
    Grid table;               // headings first; it may be empty
    bool is_plain;            // a terminal leaves out its title
    bool folds_table;         // a report hides the table behind its chart
    bool is_folded;           // a report hides all but its title, as it does FOR_DETAIL
    json_t *chart;            // or NULL
    HeatMap heat;             // if it has values
} Section;

// Start with {0}.
typedef struct {
    Arena arena;
    const char *title, *answer;
    Setup setup;
    Texts warnings;      // what would change the answer's meaning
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
// Gives a section a chart that web/chart.js draws: "bars", "curve", "stacked" or "ranges". `unit`
// is "share", "points" (a difference of shares) or "number"; `along` names what the labels are.
void begin_chart(Section *section, const char *kind, const char *unit, const char *along);
void add_chart_label(Section *section, const char *label);
void add_chart_series(Section *section, const char *label);
// Adds to the series of that index. NAN leaves a gap.
void add_chart_point(Section *section, int series, Interval value);
// A line across the chart at this value.
void add_chart_mark(Section *section, double value);
// Says what the values are, as the title of their axis.
void name_chart_values(Section *section, const char *measure);
// Marks the label that was last added, and its points, as not legal.
void flag_chart_label(Section *section);
// [value, low, high], or null if one is missing.
json_t *point_json(Interval value);

// Adds a warning for each line of a setup's `illegal`. `whose` is what they are about.
void warn_of_illegal(Page *page, const char *whose, const char *lines);
// For a page's JSON: "heading", "changed", "description", "illegal" and "warnings".
void set_caveats(json_t *json, const Page *page);
// "seed", and "seed_text" for readers that would round a number that large.
void set_seed(json_t *json, uint64_t seed);

// The answer and the tables, which it uses up.
void print_page(FILE *out, Page *page, bool everything);
void page_free(Page *page);
// The same, for RELEASE_AT_END.
void release_page(void *page);
