// The smallest changes that bring an outcome to a target, or those that make the most of it.
#pragma once

#include "study/findings.h"
#include "study/race.h"

typedef struct {
    const DaybreakScenario *scenario;
    Varied varied;
    Goal goal;
    int offers;
} TunePlan;

// The fact `winner` is the best offer as a scenario file, if anything can be offered.
bool study_tune(Runner *runner, const TunePlan *plan, Study *study, DaybreakError *error);
