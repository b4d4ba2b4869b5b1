// An answer as one table of comma-separated values.
#pragma once

#include "engine/result.h"
#include "store/study.h"

#include <stdio.h>

// A row for each outcome, the score and each metric.
void print_run_csv(FILE *out, const DaybreakResult *result);
void print_study_csv(FILE *out, const Study *study);
