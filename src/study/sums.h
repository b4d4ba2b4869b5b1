// One measure summed over trials, and the estimates that follow from that.
#pragma once

#include "stats/interval.h"

// The bounds are summed too, so that every field adds up.
typedef struct {
    int64_t trials, sum, squares, least, most;
} Sums;

void add_sums(Sums *to, Sums more);
// The value is NAN where there were no trials.
Interval mean_of(Sums sums);
Interval difference_of(Sums sums);
// The same, for a share that was looked at again and again.
Interval anytime_difference_of(Sums sums);
// Of one trial.
double variance_of(Sums sums);
