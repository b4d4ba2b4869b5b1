// Reads a study's estimates back, and puts them into words and JSON. Callers own the JSON.
#pragma once

#include "report/format.h"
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
// Sets "outcomes" and "metrics".
void set_levels(json_t *json, const Study *study, int row);
// Sets "differences" and "metric_differences".
void set_differences(json_t *json, const Study *study, int row);
// Copies those of a NULL-terminated list of facts that the study has.
void copy_facts(json_t *json, const Study *study, const char *const *names);
// null for NAN.
json_t *number_json(double number);
// A value that was typed as YAML.
json_t *typed_json(const char *text);

// The measure that a study's answer is about.
typedef struct {
    Estimates levels, differences;
    int index;
    bool is_share;
    const char *name, *phrase, *trial_noun;
} Focus;

Focus focus_of(const Study *study);
Interval level_at(const Focus *focus, int row);
Interval difference_at(const Focus *focus, int row);
// "The squad survives till 6 AM in 85% of nights", or "The mean of turns is 41", for this amount.
const char *say_level(Arena *arena, const Focus *focus, const char *amount);
// A count from a study, with commas.
const char *format_count(Arena *arena, double count);
