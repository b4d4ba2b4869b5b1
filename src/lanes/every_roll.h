// Makes one-lane rules take their dice from games/every_outcome.h, which tries every way that they
// can fall. Include it before any other header of lanes.
#pragma once

#include "lanes/telling.h"

// Defined in games/every_outcome.c: the next roll of the way that is being tried, from 1 to
// `sides`.
int next_tried_roll(int sides);

#undef SCRIPTED
#define SCRIPTED(when, roll, sides, is_die) (any(when) ? next_tried_roll(sides) : (roll))
