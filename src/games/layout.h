// What a run counts, and how to show it. A game fills in a layout for each scenario; the engine,
// the store and the reports work from that and know no game. A result file carries its layout, so
// it opens without the game that made it.
//
// All counts lie in one array of 64-bit cells, which add up across threads, shards and restarts.
#pragma once

#include "base/arena.h"
#include "games/batch.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_OUTCOMES = 4,
    MAX_TABLES = 96,
    MAX_RANK = 4,
    MAX_CHARTS = 32,
    MAX_SERIES = 16,
};

// Within one HDF5 group, axes of one name must be the same.
typedef struct {
    const char *name;
    int size;
    const char *const *labels; // or NULL, for numbers counting up from `first`
    int first;
} Axis;

typedef struct {
    const char *path; // "/group/name", or NULL for working cells that are not kept
    const char *about;
    int rank;
    Axis axes[MAX_RANK];
    int offset, size; // in the cells, row-major
} Table;

// What an outcome is worth to the first side, in halves of a win.
typedef enum { NOT_ENDED = -1, SCORES_NOTHING, SCORES_HALF, SCORES_A_WIN } Score;

typedef struct {
    const char *name;
    const char *phrase; // completes "... in 85% of nights": "The squad survives till 6 AM"
    Score score;
} Outcome;

// A whole number that each trial ends with.
typedef struct {
    const char *name, *about;
    int least, most;
    const Table *histogram; // working cells, by outcome and value
    bool is_share;          // it is a yes or a no in any scenario, so its mean is a share of trials
} Metric;

// Part of a table. Each axis is held at an index, summed, or drawn along the chart.
enum { SUMMED = -1, ALONG = -2 };
typedef struct {
    const Table *table;
    int at[MAX_RANK];
} Slice;

// One value at each point of a chart: `count` over `of`, or over the trials if `of` has no table.
typedef struct {
    const char *label;
    Slice count, of;
} Series;

typedef enum {
    CHART_BARS,    // a distribution, or shares by name
    CHART_CURVE,   // over time
    CHART_STACKED, // the series are parts of a whole
    CHART_MAP,     // one series with two ALONG axes, rows first
} ChartKind;

typedef struct {
    ChartKind kind;
    const char *title;
    const char *path; // where a result file also holds its values, or NULL
    bool is_mean;     // values are means, not shares of 1
    bool is_headline; // the terminal shows it too
    int series_count;
    Series series[MAX_SERIES];
    const char *along; // what readers call its axis, or NULL for the axis's name
} Chart;

typedef struct {
    Arena *arena;
    const char *trial_noun; // plural: "nights"
    const char *one_trial;  // the singular, or NULL if that is the plural without its last letter
    int outcome_count, metric_count, table_count, chart_count, cell_count;
    Outcome outcomes[MAX_OUTCOMES]; // the first is the one that a user usually asks about
    Metric metrics[MAX_METRICS];
    Table tables[MAX_TABLES];
    Chart charts[MAX_CHARTS];
    const Table *outcome_counts, *metric_sums, *metric_squares;
} Layout;

// Declaring. Outcomes come first, then the rest in any order; layout_close ends it.
// The first outcome is the first side's win, and so is "escaped" after "survived". A "draw" is half
// a win, "unresolved" has not ended, and any other is a loss.
void add_outcome(Layout *layout, const char *name, const char *phrase);
void add_metric(Layout *layout, const char *name, const char *about, int least, int most);
// A metric that is 1 for yes and 0 for no.
void add_share(Layout *layout, const char *name, const char *about);
#define add_table(layout, path, about, ...)                                                        \
    add_table_of(layout, path, about, (Axis[]){__VA_ARGS__}, COUNT_OF(((Axis[]){__VA_ARGS__})))
const Table *add_table_of(Layout *layout, const char *path, const char *about, const Axis *axes,
                          int rank);
// Keeps a metric's histogram, as the length of a trial.
void keep_length(Layout *layout, const Metric *metric);
Chart *add_chart(Layout *layout, Chart chart);
void add_series(Chart *chart, Series series);
void layout_close(Layout *layout);

Axis outcome_axis(const Layout *layout);
const char *axis_label(Arena *arena, const Axis *axis, int index);
const Table *find_table(const Layout *layout, const char *path);

// The cell at these indices. Trailing ones may be left out.
#define CELL(cells, table, ...) ((cells)[cell_index(table, (const int[MAX_RANK]){__VA_ARGS__})])
static inline int cell_index(const Table *table, const int at[MAX_RANK]) {
    int index = 0;
    for (int i = 0; i < table->rank; i++)
        index = index * table->axes[i].size + at[i];
    return table->offset + index;
}

int64_t count_trials(const Layout *layout, const int64_t *cells);
// Works out the outcome counts and the metrics' sums from the metrics' histograms.
void fold_metrics(const Layout *layout, int64_t *cells);

// The kept part of a layout, as a result file holds it. Reading checks everything, and is false if
// the description is not sound.
json_t *layout_to_json(const Layout *layout);
bool layout_from_json(Layout *layout, Arena *arena, json_t *json);
// The same for a list of axes, which is NULL if memory ran out, and for one of its items.
json_t *axes_to_json(const Axis *axes, int rank);
bool axis_from_json(Axis *axis, Arena *arena, json_t *json);
// For RELEASE_AT_END.
void release_json(void *json);
