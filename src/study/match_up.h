// Random match-ups. Each is a pure function of the seed and its number, so none is ever stored.
#pragma once

#include "study/catalogue.h"

// A side for which the game takes no drawn band, such as one of PEFs, is left as it is.
void keep_drawable_sides(Catalogue *catalogue, const DaybreakScenario *scenario);

// Bands like the scenario's own: a figure or two more or fewer, numbers a step either way, and any
// weapons and attributes. Adds to `amounts[side]`, if given, how much of each item that side has.
// Returns the changes that set the match-up up, if there is an arena for them.
const char *const *draw_match_up(Arena *arena, const Catalogue *catalogue, uint64_t seed,
                                 uint32_t number, double *const amounts[2]);
