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

// The facts that every study has. `measure` is the one that its answer is about, and `trials` is
// the most that one variant played.
void describe_study(Study *study, const char *kind, const Runner *runner,
                    const DaybreakScenario *base, int measure, int64_t trials);
// The groups /outcomes and /metrics.
void add_levels(Study *study, const Layout *layout, SumRows rows);
// The groups /differences and /metric_differences, from the rows of paired variants.
void add_paired(Study *study, const Layout *layout, SumRows rows, Interval (*estimate)(Sums));

typedef struct {
    Array *values, *lows, *highs;
} IntervalArrays;

// GROUP/NAME, GROUP/low and GROUP/high.
IntervalArrays add_intervals(Study *study, const char *group, const char *name, const char *about,
                             const Axis *axes, int rank);
void set_interval(IntervalArrays arrays, int index, Interval interval);
