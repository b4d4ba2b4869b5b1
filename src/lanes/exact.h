// Included first, it builds the rules for one lane, with the dice that lanes/every_roll.h gives.
// They must roll through next_die or pick_at_random, and not count_low_halves or pick_with.
#pragma once

#define LANES_EXACT
#ifndef LANES_UNHURRIED
#define LANES_UNHURRIED
#endif

#include "lanes/merging.h"
#include "lanes/telling.h"

#undef SCRIPTED
#define SCRIPTED(when, roll, sides, is_die)                                                        \
    (any(when) ? (Lanes)next_exact_roll(sides) : (Lanes)(roll))
