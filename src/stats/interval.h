// 95% intervals.
#pragma once

#include <stdint.h>

typedef struct {
    double value, low, high;
} Interval;

// The normal quantile that leaves 2.5% in each tail.
double z_95(void);
// A share of trials, by Clopper and Pearson's exact method: it covers the truth at least 95% of
// the time at any count, 0 and all included.
Interval share_interval(int64_t count, int64_t trials);
// A mean, by Student's t, kept within the values that are possible. Where it rests on rare trials,
// it also allows for others that have not been seen.
Interval mean_interval(int64_t sum, int64_t sum_of_squares, int64_t trials, double least,
                       double most);
// The first less the second, for estimates from separate trials, by Newcombe's method.
Interval gap_between(Interval first, Interval second);
// By a factor above 0.
Interval scaled(Interval interval, double factor);
Interval negated(Interval interval);
// The longer of an interval's two arms.
double half_width(Interval interval);
