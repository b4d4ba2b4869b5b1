// Where a figure chooses to go. It weighs its best shot from each spot against the shots that it
// would draw there and the ground still to cover. A point of worth is a quarter inch of that
// ground.
#pragma once

#include "games/tabletop/ai/attacking.h"
#include "games/tabletop/ai/weighing.h"

enum {
    MOVES_COMPARED = 4,
    LEASH = 6 * INCH, // how far from its post a holder goes
};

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
// `adaptive` always does, to have more spots to choose from.
RULE bool wants_fast_move(const State *game, int figure) {
    if (tactic_of(game, figure) == HOLD)
        return false;
    Point foe = place_of(game, nearest_foe(game, figure));
    return adapts(game, figure) || !game->now.had_target || wants_melee(game, figure) ||
           !is_within(place_of(game, figure), foe, main_weapon(game, figure)->range);
}

RULE Action choose_declaration(const State *game, int figure) {
    int up = choose_stairs(game, figure);
    return (Action){charge_target(game, figure) != NOWHERE || lies_in_wait(game, figure) ? KEEP_MOVE
                    : up                            ? (up > 0 ? GO_UP : GO_DOWN)
                    : wants_fast_move(game, figure) ? FAST_MOVE
                                                    : NORMAL_MOVE,
                    figure};
}

// Those who do not mean to charge wait for the slowest.
RULE Allowance allowance_used(const State *game, int figure) {
    const Position *now = &game->now;
    Allowance used = now->allowances[figure];
    FOR_EACH_BIT (mover, now->step == MOVE && !closes_in(game, figure) ? now->movers : 0) {
        int pace = now->allowances[mover].by_road + weights_of(game, figure)[W_LEAD] * INCH;
        used = (Allowance){clamped(used.anywhere, 0, pace), clamped(used.by_road, 0, pace)};
    }
    return used;
}

// A move may be cut short by coming into sight, so the best few are judged again by where they end.
RULE Action best_move(const State *game, const Trip *trip, Priorities *wants,
                      Destinations *destinations) {
    int16_t costs[MAX_POINTS];
    Action moves[MOVES_COMPARED];
    Path path;
    int count = 0, best = 0;
    survey(game, destinations, wants);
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
    survey(game, destinations, wants);
    game->queries->appraise(&game->scene, wants, destinations, costs);
    FOR_EACH_BIT (i, destinations->reached)
        best = !(destinations->reached & bit(best)) || costs[i] < costs[best] ? (int)i : best;
    return moves[best];
}

RULE Action choose_move(const State *game, int figure) {
    bool holds = tactic_of(game, figure) == HOLD && game->now.step != MOVE_INTO_SIGHT;
    Point from = place_of(game, figure), post = game->posts[figure];
    Point goal = holds ? post : place_of(game, nearest_foe(game, figure));
    bool is_posted = holds && is_within(from, post, LEASH);
    if (seeks_cover(game, figure))
        goal = nearest_shelter(
            game, place_of(game, first_in(leader_of(&game->fight, game->now.acting))), goal);
    Trip trip;
    Priorities wants;
    Destinations destinations;
    plan_move(game, figure, is_posted ? from : goal, allowance_used(game, figure), &trip,
              &destinations);
    set_priorities(game, &trip, &wants);
    if (is_posted)
        destinations.reached &= points_within(&destinations.spots.at, post, LEASH);
    return best_move(game, &trip, &wants, &destinations);
}
