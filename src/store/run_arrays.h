// A run as the arrays that its file holds: its counts, their estimates, and its charts' values.
#pragma once

#include "engine/result.h"
#include "store/study.h"

int run_array_count(const DaybreakResult *result);
// Its path is NULL for a chart that is not stored. The values are worked out only if they are
// wanted.
Array run_array(Arena *arena, const DaybreakResult *result, int index, bool wants_values);
