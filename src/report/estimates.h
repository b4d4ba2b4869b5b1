// Reads a study's estimates back, and puts them into words and JSON. Callers own the JSON.
#pragma once

#include "report/format.h"
#include "report/grid.h"
#include "store/study.h"

// A group's values with their intervals. The last axis is the measure, and the others the row.
typedef struct {
    const Array *values, *lows, *highs;
    const Array *counts; // of outcomes
    const Axis *measures;
    const char *name; // of the values: "p", "mean" or "delta"
} Estimates;

Estimates estimates_in(const Study *study, const char *group, const char *name);
Interval estimate_at(const Estimates *estimates, int row, int measure);
// {MEASURE: {NAME, "low", "high"}}, with "count" for outcomes.
json_t *estimates_json(const Estimates *estimates, int row);
// {"mean", "low", "high"}
json_t *mean_json(Interval mean);
// Sets "outcomes", "metrics" and "score".
void set_levels(json_t *json, const Study *study, int row);
// Sets "differences" and "metric_differences".
void set_differences(json_t *json, const Study *study, int row);
// Copies those of a NULL-terminated list of facts that the study has.
void copy_facts(json_t *json, const Study *study, const char *const *names);
// null for NAN.
json_t *number_json(double number);
// A value that was typed as YAML. Like Jansson's own calls, it is NULL if memory runs out.
json_t *typed_json(const char *text);

// The measure that a study's answer is about.
typedef struct {
    Estimates levels, differences;
    int index;
    bool is_share;
    const char *name, *phrase, *trial_noun;
} Focus;

Focus focus_of(const Study *study);
// The score in its place, which has levels only.
Focus score_focus(const Study *study);
Interval level_at(const Focus *focus, int row);
Interval difference_at(const Focus *focus, int row);
// "The squad survives till 6 AM in 85% of nights", or "The mean of turns is 41", for this amount.
const char *say_level(Arena *arena, const Focus *focus, const char *amount);
// For an axis: "share of nights in which the squad survives till 6 AM", or "mean of turns".
const char *name_levels(Arena *arena, const Focus *focus);
// The same for its differences.
const char *name_differences(Arena *arena, const Focus *focus);
// "1 night", "2,000 nights".
const char *say_trials_of(Arena *arena, const Study *study, double count);

// The share of one outcome in a row, or 0 if the game lacks that outcome.
Interval share_named(const Study *study, int row, const char *outcome);
// Whether draws, escapes or unresolved trials set any row's score apart from its first outcome.
bool score_differs(const Study *study);
// A sentence on what the score adds up.
const char *explain_score(Arena *arena, const Study *study);
// Adds a cell for each outcome but the focus. Row -1 gives their headings.
void add_outcome_cells(Grid *table, const Study *study, const Focus *focus, int row);
