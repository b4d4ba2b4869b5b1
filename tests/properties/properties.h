// What must hold for any scenario that the checker accepts.
#pragma once

#include "games/scenario.h"

// Plays this many trials in several ways. Returns what did not hold, or NULL.
const char *broken_property(const DaybreakScenario *scenario, uint64_t seed, uint64_t trials);
