// Turns a study's counts into the facts and arrays that are stored.
#pragma once

#include "store/study.h"
#include "study/variants.h"

// Rows of Sums, `stride` apart, that lie along some axes.
typedef struct {
    const Sums *sums;
    int stride;
    const Axis *axes;
    int rank;
} SumRows;

// The facts that every study has. `trials` is the most that one variant played.
void describe_study(Study *study, const char *kind, const Runner *runner, const Variants *variants,
                    int64_t trials);
// The facts of what was played, with `suffix` after each name.
void describe_setup(Study *study, const DaybreakScenario *scenario, const char *suffix);
// The groups /outcomes, /metrics and /score. A blend of outcomes is stored as one more metric.
void add_levels(Study *study, const Variants *variants, SumRows rows);
// The groups /differences and /metric_differences, from the rows of paired variants.
void add_paired(Study *study, const Variants *variants, SumRows rows, Interval (*estimate)(Sums));

typedef struct {
    Array *values, *lows, *highs;
} IntervalArrays;

// GROUP/NAME, GROUP/low and GROUP/high.
IntervalArrays add_intervals(Study *study, const char *group, const char *name, const char *about,
                             const Axis *axes, int rank);
void set_interval(IntervalArrays arrays, int index, Interval interval);
