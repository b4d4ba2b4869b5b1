// Joining result files. Memory holds one file's counts at a time, and a few numbers for each file.
#pragma once

#include "store/run_output.h"

// Joins runs of one scenario and seed whose trials follow one another, given in any order, and
// commits them to `out`, if its output is begun. NULL on failure.
DaybreakResult *merge_runs(const char *const *paths, bool drops_rows, RunOutput *out,
                           DaybreakError *error);
