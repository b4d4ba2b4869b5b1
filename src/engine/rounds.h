// Work goes in rounds of a fraction of a second. Between rounds the counts are whole, so that is
// where it reports progress, is saved, or stops.
#pragma once

#include "engine/run.h"

typedef struct {
    const DaybreakOptions *options;
    uint64_t size; // of the next round, in trials, for the whole team
    double began;
    bool must_stop;
} Rounds;

Rounds rounds_begin(const DaybreakOptions *options, uint32_t batch_trials);
// Call it just before playing.
void round_begin(Rounds *rounds);
// Asks the progress callback, if there is one, whether to go on.
void round_report(Rounds *rounds, uint64_t done, uint64_t expected);
// This process played `own` of the round's `trials`. Adds up the team's counts in place, settles
// `must_stop`, and sizes the next round. False if any member has an error.
bool round_end(Rounds *rounds, uint64_t trials, uint64_t own, int64_t *counts, size_t size,
               DaybreakError *error);
