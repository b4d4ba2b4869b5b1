// Filling in a ReferenceResult.
#ifndef REFERENCE_TALLY_H
#define REFERENCE_TALLY_H

#include "reference.h"

#include <stdio.h>

static inline void declare_outcome(ReferenceResult *result, const char *name) {
    ReferenceValue *value = &result->outcomes[result->outcome_count++];
    (void)snprintf(value->name, sizeof value->name, "%s", name);
}

// The name is `stem` followed by `suffix`.
static inline void declare_metric(ReferenceResult *result, const char *stem, const char *suffix) {
    ReferenceValue *value = &result->metrics[result->metric_count++];
    (void)snprintf(value->name, sizeof value->name, "%s%s", stem, suffix);
}

static inline void tally(ReferenceValue *value, double sample) {
    value->sum += sample;
    value->sum_of_squares += sample * sample;
}

#endif
