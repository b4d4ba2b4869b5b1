// Numbers in words, with no more digits than their intervals support.
#pragma once

#include "base/arena.h"
#include "stats/interval.h"

#include <stdbool.h>

// The decimal places at which an uncertainty of this size shows in the last digit.
int decimals_for(double uncertainty);
// With that many, and never as "-0".
const char *format_number(Arena *arena, double number, int decimals);
// A share as "85.31%". Only none and all are ever written "0%" and "100%".
const char *format_share(Arena *arena, Interval share);
// "85.24% to 85.38%", rounded outwards.
const char *format_share_range(Arena *arena, Interval share);
const char *format_mean_range(Arena *arena, Interval mean);
// A share or a mean. A missing value is "-".
const char *format_level(Arena *arena, Interval level, bool is_share);
const char *format_level_range(Arena *arena, Interval level, bool is_share);
// With its sign: "+1.25", "-0.3 to +0.1". A difference of shares is in percentage points.
const char *format_difference(Arena *arena, Interval difference, bool of_shares);
const char *format_difference_range(Arena *arena, Interval difference, bool of_shares);
// "1 fight", "2,000 fights". With NULL for `several`, that is `one` and an s.
const char *format_counted(Arena *arena, double count, const char *one, const char *several);
// With commas.
const char *format_count(Arena *arena, double count);
// "0.42 s", "3 min 20 s".
const char *format_duration(Arena *arena, double seconds);
