// A run's result for people.
#pragma once

#include "engine/result.h"

#include <stdio.h>

// The answer, in one sentence.
const char *run_answer(Arena *arena, const DaybreakResult *result);
// With `everything`, all of the game's charts follow, and not just the main ones.
void print_run(FILE *out, const DaybreakResult *result, bool everything);
