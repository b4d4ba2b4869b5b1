// Star Power, which Stars have in Chain Reaction and in its supplements.
#pragma once

#include "games/star_power_table.h"
#include "lanes/dice.h"
#include "lanes/merging.h"

typedef struct {
    Lanes steps; // by which the harm is less
    Lanes lost;  // dice that the Star cannot roll again
} StarRoll;

// A Star who is harmed rolls all the dice that he has left.
INLINE StarRoll roll_star_dice(Dice *dice, StarPowerTable table, Lanes count) {
    StarRoll roll = {0};
    Handful handful = {0};
    START_MERGING();
    for (int i = 0; any(over(count, i)); i++) {
        Mask rolls = over(count, i);
        Lanes die = die_in_turn(dice, &handful, i, rolls);
        roll.steps += only(rolls & at_most(die, table.helps_on), 1);
        roll.lost += only(rolls & at_least(die, table.lost_on), 1);
        MERGE(i, roll.steps, roll.lost);
    }
    return roll;
}
