// The least that a batch of trials could cost: seeding them and rolling their dice, in full lanes,
// with no rules at all.
#pragma once

#include "lanes/isa.h"

#include <stdint.h>

// Returns a sum of the dice, so that they must be rolled.
typedef unsigned DiceFloor(uint32_t trials, double draws_a_trial);

DECLARE_PER_ISA(DiceFloor, play_dice_only);
