// Where a figure chooses to go. It weighs its best shot from each spot against the shots that it
// would draw there and the ground still to cover. A point of worth is a quarter inch of that
// ground.
#pragma once

#include "games/tabletop/ai/attacking.h"

enum {
    BOLDNESS = 64,         // in 64ths: the weight of its best shot
    CAUTION = 20,          // and of all the enemy's, shared among its group
    FOR_COVER = 32,        // while unseen
    FOR_GROUP = 64,        // since a stray acts on its own Rep
    FOR_RANGE = 16,        // for having a target within effective range
    FOR_FRIENDS_SHOT = 40, // for not standing in its way
    FOR_TIMING = 240,      // for not starting an Action test at a bad moment
    FULLY_WARY = 8,
    MOVES_COMPARED = 4,
    LEAD = 4 * INCH,  // how far beyond its slowest figure's move the rest of a group will go
    LEASH = 6 * INCH, // how far from its post a holder goes
};

// Coming into sight stakes the group's activation on the Action test. That is a poor bet for a
// group that has a target anyway, or whose enemy would activate straight after. Wariness wears off
// while nobody fires, so that two sides in cover do not wait for ever.
RULE void set_priorities(const State *game, const Trip *trip, Priorities *wants) {
    const Position *now = &game->now;
    int figure = wants->figure = trip->figure;
    bool holds = tactic_of(game, figure) == HOLD, closes = wants_melee(game, figure);
    int wary = holds ? FULLY_WARY
                     : clamped(PATIENCE - game->quiet_turns, 0, FULLY_WARY) / (closes ? 4 : 1);
    wants->watchers = enemies_of(game, figure);
    FOR_EACH_BIT (enemy, wants->watchers) {
        wants->own[enemy] = closes ? (Threat){0} : threat_of(game, figure, enemy);
        wants->theirs[enemy] = threat_of(game, enemy, figure);
    }
    wants->boldness = BOLDNESS;
    wants->caution = CAUTION * wary / FULLY_WARY / count_of(now->acting);
    wants->unseen = now->unseen;
    wants->for_contact = now->had_target || now->sides_to_go ? FOR_TIMING * wary / FULLY_WARY : 0;
    const Bend *start = &trip->bends[0];
    wants->near_enough = start->beyond + distance_between(start->at, start->next) - FOR_RANGE;
    wants->for_cover = FOR_COVER * wary / FULLY_WARY;
    wants->friends = now->have_moved & ~bit(figure);
    wants->lines_of_fire = now->lines_of_fire;
    wants->for_friends_shot = FOR_FRIENDS_SHOT;
    wants->for_group = closes ? FOR_GROUP / 8 : FOR_GROUP;
}

// Which way to take the stairs, or 0. With nobody in sight, a holder goes up for the view, and the
// others go to the level of their nearest foe.
RULE int choose_stairs(const State *game, int figure) {
    const Spots *at = &game->scene.figures;
    if (levels_at(game, figure) < 2)
        return 0;
    int foe = nearest_foe(game, figure), level = at->level[figure];
    int wanted = tactic_of(game, figure) == HOLD             ? levels_at(game, figure) - 1
                 : at->building[foe] == at->building[figure] ? at->level[foe]
                                                             : 0;
    bool must = wants_melee(game, figure) && tactic_of(game, figure) != HOLD;
    if (wanted == level || (!must && in_view_of(game, figure, enemies_of(game, figure))))
        return 0;
    return wanted > level ? 1 : -1;
}

// Fast Move costs nothing, so a figure takes it whenever it has further to go than a normal move.
RULE bool wants_fast_move(const State *game, int figure) {
    if (tactic_of(game, figure) == HOLD)
        return false;
    Point foe = place_of(game, nearest_foe(game, figure));
    return !game->now.had_target || wants_melee(game, figure) ||
           !is_within(place_of(game, figure), foe, main_weapon(game, figure)->range);
}

RULE Action choose_declaration(const State *game, int figure) {
    int up = choose_stairs(game, figure);
    return (Action){charge_target(game, figure) != NOWHERE ? KEEP_MOVE
                    : up                                   ? (up > 0 ? GO_UP : GO_DOWN)
                    : wants_fast_move(game, figure)        ? FAST_MOVE
                                                           : NORMAL_MOVE,
                    figure};
}

// Those who do not mean to charge wait for the slowest.
RULE Allowance allowance_used(const State *game, int figure) {
    const Position *now = &game->now;
    Allowance used = now->allowances[figure];
    FOR_EACH_BIT (mover, now->step == MOVE && !wants_melee(game, figure) ? now->movers : 0) {
        int pace = now->allowances[mover].by_road + LEAD;
        used = (Allowance){clamped(used.anywhere, 0, pace), clamped(used.by_road, 0, pace)};
    }
    return used;
}

// A move may be cut short by coming into sight, so the best few are judged again by where they end.
RULE Action best_move(const State *game, const Trip *trip, const Priorities *wants,
                      Destinations *destinations) {
    int16_t costs[MAX_POINTS];
    Action moves[MOVES_COMPARED];
    Path path;
    int count = 0, best = 0;
    game->queries->appraise(&game->scene, wants, destinations, costs);
    while (count < MOVES_COMPARED && (!count || moves[count - 1].halts) &&
           cheapest_path(game, trip, destinations, costs, &path))
        moves[count++] = move_along(game, trip, &path);
    if (count < 2)
        return count ? moves[0] : stay_put(game, trip->figure);

    destinations->spots.at.count = 0;
    for (int i = 0; i < count; i++)
        add_point(&destinations->spots.at, moves[i].path.at[moves[i].path.count - 1]);
    find_reached(game, trip, destinations);
    game->queries->appraise(&game->scene, wants, destinations, costs);
    FOR_EACH_BIT (i, destinations->reached)
        best = !(destinations->reached & bit(best)) || costs[i] < costs[best] ? (int)i : best;
    return moves[best];
}

RULE Action choose_move(const State *game, int figure) {
    bool holds = tactic_of(game, figure) == HOLD && game->now.step != MOVE_INTO_SIGHT;
    Point from = place_of(game, figure), foe = place_of(game, nearest_foe(game, figure));
    Point post = game->posts[figure];
    bool is_posted = holds && is_within(from, post, LEASH);
    Trip trip;
    Priorities wants;
    Destinations destinations;
    plan_move(game, figure,
              is_posted ? from
              : holds   ? post
                        : foe,
              allowance_used(game, figure), &trip, &destinations);
    set_priorities(game, &trip, &wants);
    if (is_posted)
        destinations.reached &= points_within(&destinations.spots.at, post, LEASH);
    return best_move(game, &trip, &wants, &destinations);
}
