// When and where `adaptive` waits for the enemy.
#pragma once

#include "games/tabletop/ai/tactics.h"

// It pays to let an enemy walk into sight, but only one that is on its way.
INLINE bool is_waiting(const State *game, int figure) {
    return adapts(game, figure) && enemies_of(game, figure) && !game->now.in_sight &&
           wariness_of(game, figure) &&
           turns_of_standoff(game, figure) <= weights_of(game, figure)[W_WAIT];
}

INLINE bool seeks_cover(const State *game, int figure) {
    return is_waiting(game, figure) && !game->scene.figures.wood[figure] &&
           !game->scene.figures.sheltered[figure];
}

// Once its whole group is in shelter, it need not think of moving until the enemy comes or stops.
RULE bool lies_in_wait(const State *game, int figure) {
    FOR_EACH_BIT (member, game->now.acting)
        if (seeks_cover(game, member))
            return false;
    return is_waiting(game, figure);
}

// The nearest woods, crest or building, where there is room for a whole group, or else `otherwise`.
RULE Point nearest_shelter(const State *game, Point from, Point otherwise) {
    Points spots = {0};
    add_shelter_spots(&game->scene, &spots, MAX_POINTS, from, TABLE / 2, otherwise);
    int nearest = nearest_point(&spots, first_bits(spots.count), from);
    return nearest < 0 ? otherwise : point_at(&spots, nearest);
}
