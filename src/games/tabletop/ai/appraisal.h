// What spots would cost a figure, a vector of them at a time.
#pragma once

#include "games/tabletop/ai/priorities.h"
#include "games/tabletop/rules/sight.h"

INLINE Lanes entry_of(const int table[2][2], Mask in_range, Mask covered) {
    return choose(in_range, choose(covered, table[0][1], table[0][0]),
                  choose(covered, table[1][1], table[1][0]));
}

INLINE Lanes weighed(Lanes worth, Lanes in_64ths) {
    return product(worth, in_64ths) >> 6;
}

// The way that is left to go and every shot that it would draw there, less its own best shot.
INLINE Lanes judge(const Scene *scene, const Priorities *wants, SpotLanes spot, Mask reached,
                   const Obstacles obstacles[], Bits scatter, Lanes to_go) {
    Lanes best_shot = {0}, danger = {0};
    Mask seen_at_all = NO_LANES, has_target = NO_LANES, is_new = NO_LANES, in_group = NO_LANES;
    FOR_EACH_BIT (index, wants->watchers) {
        SpotLanes enemy = one_spot(&scene->figures, index);
        Mask seen = in_line_of_sight(scene, spot, enemy, obstacles[index], reached);
        if (!any(seen))
            continue;
        const Threat *own = &wants->own[index], *theirs = &wants->theirs[index];
        Mask in_range = lie_within(spot.at, enemy.at, own->range) &
                        ~lie_within(spot.at, enemy.at, own->too_near);
        Mask meets = whenever(wants->unseen >> index & 1); // while still moving
        Mask has_cover = hard_cover(scene, enemy, spot, scatter_at(&scene->figures, index)) |
                         over(enemy.wood, 0);
        Mask is_covered = hard_cover(scene, spot, enemy, scatter) | (over(spot.wood, 0) & ~meets);
        Lanes answer =
            entry_of(theirs->worth, lie_within(spot.at, enemy.at, theirs->range), is_covered);
        Lanes shot = entry_of(own->worth, in_range, has_cover) -
                     weighed(answer, entry_of(own->answers, in_range, has_cover));
        best_shot = higher_of(best_shot, only(seen, shot));
        danger += only(seen, weighed(answer, LANES(wants->caution)));
        seen_at_all |= seen;
        is_new |= seen & meets;
        has_target |= seen & in_range;
        in_group |= seen & in_range & is_covered; // nobody leaves such a place just to keep up
    }
    FOR_EACH_BIT (index, wants->friends) {
        PointLanes friend = one_point(point_at(&scene->figures.at, index));
        in_group |= lie_within(spot.at, friend, scene->distances.group);
        danger += only(cross_base(friend, one_point(wants->lines_of_fire[index]), spot.at, BASE),
                       wants->for_friends_shot);
    }
    danger += only(is_new, wants->for_contact);
    update(has_target, to_go, LANES(wants->near_enough));
    Mask lurks = ~seen_at_all & (spot.sheltered | over(spot.wood, 0));
    return to_go + danger - weighed(best_shot, LANES(wants->boldness)) -
           only(lurks, wants->for_cover) - only(in_group, wants->for_group);
}

static void appraise(const Scene *scene, const Priorities *wants, const Destinations *destinations,
                     int16_t costs[MAX_POINTS]) {
    Obstacles obstacles[MAX_POINTS];
    FOR_EACH_BIT (enemy, wants->watchers)
        obstacles[enemy] = obstacles_in(
            scene, stretched_to(destinations->spots.bounds, point_at(&scene->figures.at, enemy)),
            scene->blocking & ~bit(enemy) & ~bit(wants->figure));
    Bits scatter = scatter_at_any(&destinations->spots);
    FOR_EACH_VECTOR (first, &destinations->spots.at) {
        Mask reached = lanes_in(destinations->reached, first);
        if (any(reached))
            store_lanes(costs + first,
                        judge(scene, wants, spots_from(&destinations->spots, first), reached,
                              obstacles, scatter, load_lanes(destinations->to_go + first)));
    }
}
