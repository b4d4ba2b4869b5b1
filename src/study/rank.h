// What each small change is worth, each on the same dice as the scenario itself.
#pragma once

#include "study/findings.h"

typedef struct {
    const DaybreakScenario *scenario;
    bool rulings;
    const char *const *only; // paths, or NULL
    const char *measure;     // or NULL
} RankPlan;

bool study_rank(Runner *runner, const RankPlan *plan, Study *study, DaybreakError *error);
