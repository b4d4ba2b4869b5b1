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

// A vector of spots, with what is known of all the destinations.
typedef struct {
    SpotLanes at;
    int first; // its place among them
    Lanes to_go;
    Bits scatter; // that any of them is at
} Candidates;

// How things would stand with one enemy.
typedef struct {
    Mask seen, in_range, has_hard_cover, enemy_has_cover;
    PointLanes enemy;
} Sighting;

// False if no spot is in its sight.
INLINE bool sight_of(const Scene *scene, const Priorities *wants, const Candidates *spots,
                     int index, Sighting *sighting) {
    Mask seen = lanes_in(wants->seen[index], spots->first);
    if (!any(seen))
        return false;
    SpotLanes spot = spots->at, enemy = one_spot(&scene->figures, index);
    const Threat *own = wants->own[index];
    *sighting = (Sighting){
        seen,
        lie_within(spot.at, enemy.at, own->range) & ~lie_within(spot.at, enemy.at, own->too_near),
        hard_cover(scene, spot, enemy, spots->scatter),
        hard_cover(scene, enemy, spot, scatter_at(&scene->figures, index)) | over(enemy.wood, 0),
        enemy.at};
    return true;
}

// Its shot, less the return fire that a miss would draw.
INLINE Lanes net_shot(const Threat *own, Sighting at, Lanes answer) {
    return only(at.seen,
                (Lanes)(entry_of(own->worth, at.in_range, at.enemy_has_cover) -
                        weighed(answer, entry_of(own->answers, at.in_range, at.enemy_has_cover))));
}

// What a spot costs for the friends who have moved: blocking their fire, and straying from them.
INLINE Lanes cost_to_friends(const Scene *scene, const Priorities *wants, PointLanes spot,
                             Mask in_group) {
    Lanes cost = {0};
    FOR_EACH_BIT (index, wants->friends) {
        Point at = point_at(&scene->figures.at, index), aim = wants->lines_of_fire[index];
        in_group |= lie_within(spot, one_point(at), scene->distances.group);
        if (!same_point(at, aim))
            cost += only(cross_base(one_point(at), one_point(aim), spot, BASE),
                         wants->for_friends_shot);
        if (wants->blast)
            cost += only(lie_within(spot, one_point(at), wants->blast), wants->for_spacing);
    }
    return cost - only(in_group, wants->for_group);
}

// The way that is left to go and every shot that it would draw there, less its own best shot.
INLINE Lanes judge_plainly(const Scene *scene, const Priorities *wants, const Candidates *spots) {
    SpotLanes spot = spots->at;
    Lanes best_shot = {0}, danger = {0};
    Mask seen = NO_LANES, has_target = NO_LANES, is_new = NO_LANES, dug_in = NO_LANES;
    Sighting at;
    FOR_EACH_BIT (index, wants->watchers) {
        if (!sight_of(scene, wants, spots, index, &at))
            continue;
        const Threat *theirs = wants->theirs[index];
        Mask meets = whenever(wants->unseen >> index & 1); // while still moving
        Mask is_covered = at.has_hard_cover | (over(spot.wood, 0) & ~meets);
        Lanes answer =
            entry_of(theirs->worth, lie_within(spot.at, at.enemy, theirs->range), is_covered);
        best_shot = higher_of(best_shot, net_shot(wants->own[index], at, answer));
        danger += only(at.seen, weighed(answer, LANES(wants->caution)));
        seen |= at.seen;
        is_new |= at.seen & meets;
        has_target |= at.seen & at.in_range;
        dug_in |= at.seen & at.in_range & is_covered; // nobody leaves that just to keep up
    }
    return choose(has_target, wants->near_enough, spots->to_go) + danger +
           only(is_new, wants->for_contact) + cost_to_friends(scene, wants, spot.at, dug_in) -
           weighed(best_shot, LANES(wants->boldness)) -
           only(~seen & (spot.sheltered | over(spot.wood, 0)), wants->for_cover);
}

// Also tells apart the shots that it would draw at once, while it counts as moving, from those to
// come when the enemy has had a move of its own.
INLINE Lanes judge_adaptively(const Scene *scene, const Priorities *wants,
                              const Candidates *spots) {
    SpotLanes spot = spots->at;
    Lanes best_shot = {0}, danger = {0};
    Mask seen = NO_LANES, has_target = NO_LANES, is_new = NO_LANES;
    Mask in_woods = over(spot.wood, 0);
    Mask is_still = whenever(!(scene->moving & bit(wants->figure))) &
                    lie_within(spot.at, one_point(point_at(&scene->figures.at, wants->figure)), 0);
    Sighting at;
    FOR_EACH_BIT (index, wants->watchers) {
        if (!sight_of(scene, wants, spots, index, &at))
            continue;
        const Threat *own = wants->own[index], *theirs = wants->theirs[index];
        Lanes at_once = entry_of(theirs->worth, lie_within(spot.at, at.enemy, theirs->range),
                                 at.has_hard_cover | (in_woods & is_still));
        Lanes later =
            entry_of(theirs->worth, lie_within(spot.at, at.enemy, theirs->range + wants->closing),
                     at.has_hard_cover | in_woods);
        best_shot = higher_of(best_shot, net_shot(own, at, at_once));
        danger += only(at.seen, weighed(later, LANES(wants->caution)));
        if (wants->unseen & bit(index)) {
            danger += only(at.seen, weighed(at_once, LANES(wants->surprise)));
            is_new |= at.seen;
        }
        seen |= at.seen;
        has_target |= at.seen & at.in_range;
    }
    Mask has_cover = hard_cover(scene, spot, one_spot(&scene->figures, wants->foe), spots->scatter);
    Lanes to_go = lower_of(choose(has_target, wants->near_enough, spots->to_go), MOST_WORTH);
    return weighed(to_go, LANES(wants->haste)) + danger + only(is_new, wants->for_contact) +
           cost_to_friends(scene, wants, spot.at, NO_LANES) -
           weighed(best_shot, LANES(wants->boldness)) - only(has_target, wants->for_target) -
           only(~seen & (has_cover | in_woods), wants->for_cover) -
           only(~seen & has_cover, wants->for_hard_cover);
}

static void appraise(const Scene *scene, const Priorities *wants, const Destinations *destinations,
                     int16_t costs[MAX_POINTS]) {
    Bits scatter = scatter_at_any(&destinations->spots);
    FOR_EACH_VECTOR (first, &destinations->spots.at) {
        Candidates spots = {spots_from(&destinations->spots, first), first,
                            load_lanes(destinations->to_go + first), scatter};
        if (destinations->reached >> first)
            store_lanes(costs + first, wants->adapts ? judge_adaptively(scene, wants, &spots)
                                                     : judge_plainly(scene, wants, &spots));
    }
}
