// How a loop that rolls dice lets exact odds be worked out quickly. In play it does nothing.
//
// START_MERGING() comes before the loop. MERGE(...) ends each time round, and lists every local
// variable that the dice since then have changed.
#pragma once

#ifdef LANES_EXACT
#include "lanes/every_roll.h"

#define START_MERGING() RollsSoFar merging_from_ = rolls_so_far()
#define MERGE(...)                                                                                 \
    merge_ways(merging_from_, (const int[]){__LINE__, __VA_ARGS__},                                \
               sizeof((const int[]){__LINE__, __VA_ARGS__}) / sizeof(int))
#define IS_EXACT true
#else
#define START_MERGING() ((void)0)
#define MERGE(...) ((void)0)
#define IS_EXACT false
#endif
