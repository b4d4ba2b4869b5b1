// Random changes to any game's scenario, drawn from its table of settings.
#pragma once

#include "games/scenario.h"

#include <gsl/gsl_rng.h>

// PATH=VALUE. Each value is within its setting's range, and often at an end of it, but the game
// may still refuse the whole.
const char *random_change(Arena *arena, const DaybreakScenario *scenario, gsl_rng *rng);
