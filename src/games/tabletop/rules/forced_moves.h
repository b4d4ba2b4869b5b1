// The moves that nobody chooses: Duck Back, and Leave the Fight.
#pragma once

#include "games/tabletop/rules/moves.h"

// Goes to the nearest spot that is in cover from the threat or out of its sight. With none in a
// normal move, the figure is ducked where it is, and can still be seen.
RULE void duck_into_cover(State *game, int figure, int threat) {
    Trip trip;
    Destinations near;
    Path path = {1, 0, {place_of(game, figure)}};
    plan_trip(game, figure, &path, normal_move(game, figure), &trip);
    list_destinations(game, &trip, place_of(game, threat), &near);
    near.reached &= ~game->queries->exposed(&game->scene, threat, &near.spots);
    game->scene.moving &= ~bit(figure);
    if (!cheapest_path(game, &trip, &near, near.to_go, &path)) {
        SAY("  %s finds no cover.", name_of(game, figure));
        return;
    }
    follow(game, figure, &path, "ducks back");
    game->hidden |= bit(figure);
    update_scene(game);
}

// The way to the nearest edge that the figure can get to.
RULE Path way_off(const State *game, int figure) {
    Point from = place_of(game, figure);
    Box table = game->scene.terrain.ground.table;
    Point exits[] = {
        {from.x, table.bottom}, {from.x, table.top}, {table.left, from.y}, {table.right, from.y}};
    Path best = {1, 0, {from}};
    for (int i = 0; i < COUNT_OF(exits); i++) {
        if (best.length && !is_within(from, exits[i], best.length))
            continue;
        Path route = route_to(game, figure, exits[i]);
        if (same_point(route.at[route.count - 1], exits[i]) &&
            (!best.length || route.length < best.length))
            best = route;
    }
    return best;
}

// One Fast Move toward the nearest edge.
RULE void run_away(State *game, int figure) {
    Box inner = game->scene.terrain.ground.table;
    if (game->scene.figures.level[figure]) {
        take_stairs(game, figure, -1);
    } else if (box_holds(inner, place_of(game, figure))) {
        Trip trip;
        Destinations ahead;
        Path path = way_off(game, figure);
        plan_trip(game, figure, &path, take_fast_move(game, figure), &trip);
        list_destinations(game, &trip, trip.farthest, &ahead);
        if (cheapest_path(game, &trip, &ahead, ahead.to_go, &path))
            follow(game, figure, &path, "runs");
    }
    if (!game->scene.figures.level[figure] && !box_holds(inner, place_of(game, figure))) {
        game->fleeing &= ~bit(figure);
        update_scene(game);
        SAY("  %s is off the table.", name_of(game, figure));
    }
}

// Who was how, before one of the encounter's tables was used.
typedef struct {
    Bits standing, on_board;
} Snapshot;

INLINE Snapshot snapshot_of(const State *game) {
    return (Snapshot){game->fight.standing, on_board(&game->fight)};
}

// Carries out on the table what has since befallen the figures. Those who duck do so from `threat`
// or, if that is NOWHERE, from the nearest enemy.
RULE void carry_out_results(State *game, Snapshot before, int threat) {
    const Fight *fight = &game->fight;
    Bits gone = before.on_board & ~on_board(fight),
         fallen = gone & (fight->dead | fight->out_of_fight);
    Bits ducking = before.standing & fight->ducked;
    game->fleeing |= gone & ~fallen;
    update_scene(game);
    FOR_EACH_BIT (figure, fallen)
        count_fall(game->trials.cells, game->model->falls, side_of(game, figure),
                   place_of(game, figure));
    FOR_EACH_BIT (figure, ducking) {
        int from = threat == NOWHERE || threat == (int)figure
                       ? nearest_to(game, place_of(game, figure), enemies_of(game, figure))
                       : threat;
        if (from != NOWHERE)
            duck_into_cover(game, figure, from);
    }
    FOR_EACH_BIT (figure, gone & ~fallen)
        run_away(game, figure);
    SKETCH(sketch_scene(game));
}

// The same after a table that harms nobody, unless an effect deals a hit.
INLINE void carry_out_hits(State *game, Snapshot before) {
    if (seldom(game->fight.effects.effects->has_hits))
        carry_out_results(game, before, NOWHERE);
}
