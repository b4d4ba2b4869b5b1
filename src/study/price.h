// Point costs, fitted to random match-ups and then tried on others.
#pragma once

#include "study/findings.h"

enum { MAX_MATCH_UPS = 100000 };

typedef struct {
    const DaybreakScenario *scenario;
    int match_ups; // to fit to. A tenth as many again are kept out of the fit
    int points;    // that an average figure costs
} PricePlan;

bool study_price(Runner *runner, const PricePlan *plan, Study *study, DaybreakError *error);
