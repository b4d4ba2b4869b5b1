// When a side chooses to leave the board.
#pragma once

#include "games/encounter/rules/fight.h"

INLINE bool ever_withdraws(const Fight *fight, int side) {
    return fight->rules->sides[side].withdraw_after;
}

INLINE Mask has_lost_enough(const Fight *fight, int side) {
    Lanes lost = fight->size[side] - count_of(fight->side[side] & on_board(fight));
    return at_least(lost, fight->rules->sides[side].withdraw_after);
}
