#include "study/sums.h"

#include "stats/paired.h"

#include <math.h>

void add_sums(Sums *to, Sums more) {
    *to = (Sums){to->trials + more.trials, to->sum + more.sum, to->squares + more.squares,
                 to->least + more.least, to->most + more.most};
}

Interval mean_of(Sums sums) {
    double trials = (double)sums.trials;
    return sums.trials ? mean_interval(sums.sum, sums.squares, sums.trials,
                                       (double)sums.least / trials, (double)sums.most / trials)
                       : (Interval){NAN, NAN, NAN};
}

// A difference of shares is 1, 0 or -1 in each trial, so the sums give its gains and losses.
static Interval difference_by(Sums sums, Interval (*of_shares)(int64_t, int64_t, int64_t)) {
    if (!sums.trials || sums.least != -sums.trials || sums.most != sums.trials)
        return mean_of(sums);
    return of_shares((sums.squares + sums.sum) / 2, (sums.squares - sums.sum) / 2, sums.trials);
}

Interval difference_of(Sums sums) {
    return difference_by(sums, paired_interval);
}

Interval anytime_difference_of(Sums sums) {
    return difference_by(sums, anytime_interval);
}

double variance_of(Sums sums) {
    double mean = (double)sums.sum / (double)sums.trials;
    return (double)sums.squares / (double)sums.trials - mean * mean;
}
