// Finds the trials that meet some conditions, and counts those alone.
#pragma once

#include "engine/conditions.h"
#include "engine/range.h"
#include "engine/spread.h"

// Fills `found` with the first of these trials to meet them, up to `most`, and returns how many.
int find_trials(const DaybreakScenario *scenario, Players players, Range trials,
                const Conditions *conditions, uint64_t *found, int most);
// As play_trials, but `cells` count only the trials that meet them. `rows` are still of all.
void play_trials_where(const DaybreakScenario *scenario, Players players, Range trials,
                       const Conditions *conditions, int64_t *cells, int16_t *rows);

// Called with each trial's row, in order. Returning false ends the scan.
typedef bool RowVisitor(void *context, uint64_t trial, const int16_t *row);
// Plays in rounds that start at `first_round` trials and grow, so that a scan can end early.
void scan_trials(const DaybreakScenario *scenario, Players players, Range trials,
                 uint64_t first_round, RowVisitor *visit, void *context);
