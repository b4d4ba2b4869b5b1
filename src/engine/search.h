// Finds a trial that ended in a given way.
#pragma once

#include "engine/spread.h"

// One number of a trial's row must lie in a range.
typedef struct {
    int field, least, most;
} Condition;

// From "outcome=NAME", or a metric compared with a whole number by =, <, >, <= or >=.
bool read_condition(const Layout *layout, const char *text, Condition *condition,
                    DaybreakError *error);
// Searches so many trials from `*trial` on, and leaves there the first that meets all conditions.
bool find_trial(const DaybreakScenario *scenario, Players players, uint64_t *trial, uint64_t trials,
                const Condition *conditions, int count);
