// The tables and charts that several games have alike.
#pragma once

#include "effects/effects.h"
#include "games/fall_map.h"
#include "games/layout.h"
#include "games/presence.h"
#include "scenario/node.h"

// For a layout whose first two outcomes are the sides, as the next two need.
Axis side_axis(const Layout *layout);
FallMap add_fall_map(Layout *layout, int width, int depth);
// /morale/running, /morale/NAME and their curve, /morale/mean_NAME. `what` is "Figures on the
// board" or the like.
Presence add_presence(Layout *layout, Axis steps, const char *name, const char *what);

// /effects/times and /effects/trials, if the scenario has attributes or house rules of its own.
void add_effect_counts(Layout *layout, Effects *effects, const Node *root);

// A table of sums may have a twin at PATH_squares, which sums each trial's square. That gives a
// chart of its means their intervals, so such a chart's `of` must count trials.
const Table *add_squares(Layout *layout, const Table *sums);
// NULL if it has none.
const Table *find_squares(const Layout *layout, const Table *sums);

// /casualties/overall ends in the axis of how many were lost, and /casualties/by_outcome has the
// outcomes before that. A `row` counts through the axes that they start with.
//
// Fills a row of by_outcome from a metric. Its last number includes more.
void fold_loss(const Layout *layout, int64_t *cells, int row, int metric);
// Then fills all of overall.
void fold_overall_losses(const Layout *layout, int64_t *cells);
