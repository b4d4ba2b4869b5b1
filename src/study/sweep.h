// A grid of runs on the same dice.
#pragma once

#include "study/findings.h"
#include "study/vary.h"

typedef struct {
    const DaybreakScenario *const *scenarios; // the first is played, and the others lend bands
    int scenario_count;
    bool is_matrix;
    Varied varied;
    const char *measure; // or NULL
} SweepPlan;

// Like every study: true if `study` has something to store, even if it was stopped.
bool study_sweep(Runner *runner, const SweepPlan *plan, Study *study, DaybreakError *error);
