// Plays a range of trials on several threads.
#pragma once

#include "games/scenario.h"

typedef struct {
    uint64_t seed;
    Isa isa;
    int threads;
} Players;

// Fills `cells`, of the layout's size, with the folded counts of these trials alone, and `rows`, if
// not NULL, with each trial's outcome and metrics. Threads write nothing shared while they play.
LaneUse play_trials(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                    uint64_t trials, int64_t *cells, int16_t *rows);
// The same, but only the outcomes' counts and the metrics' sums are filled in. For a few hundred
// trials, the other tables would take longer than the play.
void play_for_measures(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                       uint64_t trials, int64_t *cells, int16_t *rows);
// As play_trials, for the trials that lie so far after the first.
void play_picks(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                const uint32_t *picks, uint32_t count, int64_t *cells);

// The numbers in one trial's row.
static inline size_t row_length(const Layout *layout) {
    return 1 + (size_t)layout->metric_count;
}

// Seconds on a clock that only goes forward.
double seconds_now(void);
