// Every band against every other: the changes that seat one scenario's band in another.
#pragma once

#include "study/vary.h"

// Adds two dials, `first` and `second`, that put each band of these scenarios in each place of the
// first scenario.
bool add_band_dials(Arena *arena, const DaybreakScenario *const *scenarios, int count, Dials *dials,
                    DaybreakError *error);
