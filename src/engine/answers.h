// What counts say. answers.c also has the public calls that read a result.
#pragma once

#include "games/layout.h"
#include "stats/interval.h"

#define SCORE_ABOUT "The first side's wins and half the draws, of the trials that ended"

// These take folded cells.
Interval outcome_share(const Layout *layout, const int64_t *cells, int outcome);
Interval metric_mean(const Layout *layout, const int64_t *cells, int metric);
// The first side's wins and half the draws, as a share of the trials that ended. It takes the count
// of each outcome, and is NAN if none ended.
Interval score_from(const Layout *layout, const int64_t *counts);
Interval score_interval(int64_t wins, int64_t draws, int64_t ended);
// The largest half-width of any outcome.
double widest_outcome(const Layout *layout, const int64_t *cells);
