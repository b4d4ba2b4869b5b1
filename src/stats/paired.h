// The difference between two shares that were measured on the same trials. `gained` trials had the
// outcome in the second only, and `lost` in the first only.
#pragma once

#include "stats/interval.h"

#include <stdbool.h>

// For a number of trials fixed in advance. It joins the exact intervals of the gains and the
// losses by Zou and Donner's MOVER, so it stays wide enough when either is rare.
Interval paired_interval(int64_t gained, int64_t lost, int64_t trials);
// A confidence sequence: with 95% probability it holds the truth after every trial at once, so one
// may look as often as one likes and stop on what one sees.
Interval anytime_interval(int64_t gained, int64_t lost, int64_t trials);
// McNemar's test, with Bonferroni's correction: whether the losses outnumber the gains by more than
// chance gives, 1 time in 40, in any of so many comparisons.
bool clearly_lost(int64_t gained, int64_t lost, int comparisons);
