// The values of the charts that a layout declares.
#pragma once

#include "engine/result.h"
#include "stats/interval.h"

// The chart's first or second ALONG axis; NULL if it has no second.
const Axis *chart_axis(const Chart *chart, int which);
// What readers call the first.
const char *chart_along(const Chart *chart);
// Points in all; a map's are row-major.
int chart_size(const Chart *chart);
// A share has its interval, and so has a mean whose table keeps squares (games/counts.h). The value
// is NAN where nothing was counted.
Interval chart_value(const DaybreakResult *result, const Chart *chart, int series, int point);
// How many points are worth showing: a numbered axis ends where no series differs by more than
// `negligible` from what follows (a curve) or from 0 (bars).
int chart_points_to_show(const DaybreakResult *result, const Chart *chart, double negligible);
