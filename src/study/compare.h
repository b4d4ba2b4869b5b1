// B minus A, trial by trial on the same dice.
#pragma once

#include "study/findings.h"

typedef struct {
    const DaybreakScenario *a, *b; // which may be the same
    const char *const *changes;    // to B, or NULL
    const char *measure;           // or NULL
    // If not 0, play until the difference is clear or is known to be smaller than this.
    double margin;
} ComparePlan;

bool study_compare(Runner *runner, const ComparePlan *plan, Study *study, DaybreakError *error);
