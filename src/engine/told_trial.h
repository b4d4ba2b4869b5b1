// One trial, told and drawn.
#pragma once

#include "games/scenario.h"

// scenario_replay, which also leaves in `map` the whole of its sketch, or NULL if the game draws
// none. The caller owns both.
char *tell_and_draw(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial,
                    const int *script, int script_length, json_t **map, DaybreakError *error);
