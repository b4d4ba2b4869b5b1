// Moving: Fast Move, stairs, halting on coming into sight, and the moves that nobody chooses.
#pragma once

#include "games/tabletop/spots.h"

INLINE Allowance normal_move(const State *game) {
    return (Allowance){game->scene.distances.move, game->scene.distances.move};
}

// Each pass adds to the move. A third die counts for a move from road to road, best two of three.
RULE Allowance take_fast_move(State *game, int figure) {
    const Distances *distances = &game->scene.distances;
    Mask road = on_road(&game->scene.terrain, one_spot(&game->scene.figures, figure));
    Lanes rep = to_pass(&game->fight, rep_at(game, figure));
    Handful dice = shake(&game->trials.dice, ALL_LANES);
    Lanes passed = pass_two(&dice, ALL_LANES, rep);
    Lanes by_road = lower_of(add_pass(passed, &dice, road, rep), 2);
    SAY("  Fast Move: %s rolls %s against %d: pass %d%s.", name_of(game, figure), rolled(), rep,
        passed, by_road > passed ? ", and one more by road" : "");
    return (Allowance){distances->move + passed * distances->fast_move,
                       distances->move + by_road * distances->fast_move};
}

RULE void follow(State *game, int figure, const Path *path, const char *verb) {
    if (same_point(path->at[path->count - 1], place_of(game, figure)) && !path->length)
        return;
    put(game, figure, path->at[path->count - 1]);
    SAY("  %s %s to %s, using %g\".", name_of(game, figure), verb, whereabouts(game, figure),
        inches(path->length));
    SKETCH(sketch_move(figure, path));
    (void)verb;
}

// A level takes a whole move.
RULE void take_stairs(State *game, int figure, int up) {
    game->scene.figures.level[figure] += up;
    SAY("  %s goes %s a level.", name_of(game, figure), up > 0 ? "up" : "down");
}

RULE bool spoils_a_shot(const State *game, Bits friends, Point at) {
    FOR_EACH_BIT (friend, friends)
        if (any(cross_base(one_point(place_of(game, friend)), one_point(game->aims[friend]),
                           one_point(at), BASE)))
            return true;
    return false;
}

// Cuts a path at the first inch where the figure sees, or is seen by, any of the strangers, and has
// room to stand out of its friends' way.
RULE bool halt_on_sight(const State *game, const Move *move, Path *path, Bits strangers) {
    int figure = move->figure;
    const Scene *scene = &game->scene;
    if (!strangers || !path->length)
        return false;
    Spots steps = {0};
    int leg_of[MAX_POINTS];
    for (int leg = 1; leg < path->count; leg++) {
        Point from = path->at[leg - 1], to = path->at[leg];
        int length = distance_between(from, to), pace = path->length > 20 * INCH ? 2 * INCH : INCH;
        for (int gone = pace; gone < length + pace && steps.at.count < MAX_POINTS; gone += pace) {
            leg_of[steps.at.count] = leg;
            add_point(&steps.at, gone >= length
                                     ? to
                                     : (Point){from.x + (to.x - from.x) * gone / length,
                                               from.y + (to.y - from.y) * gone / length});
        }
    }
    locate_spots(game, &steps, scene->figures.level[figure]);
    Bits in_sight = 0;
    FOR_EACH_BIT (stranger, strangers)
        FOR_EACH_BIT (step, game->eyes->watch(scene, stranger, &steps, bit(figure)).seen)
            if (is_facing(game, figure, place_of(game, stranger)) ||
                is_facing(game, stranger, point_at(&steps.at, step)))
                in_sight |= bit(step);

    FOR_EACH_BIT (step, in_sight) {
        Point end = point_at(&steps.at, step), from = path->at[leg_of[step] - 1];
        if (!has_room(scene, end, bit(figure)) || spoils_a_shot(game, move->friends, end) ||
            !(steps.building[step] || same_point(end, path->at[leg_of[step]]) ||
              can_walk_straight(&scene->terrain.ground, from, end)))
            continue;
        Path cut = *path;
        cut.count = leg_of[step] + 1;
        cut.at[cut.count - 1] = end;
        cut.length = 0;
        for (int leg = 1; leg < cut.count; leg++)
            cut.length += step_cost(scene, cut.at[leg - 1], cut.at[leg]);
        bool off_road = !any(on_road(&scene->terrain, one_spot(&steps, step)));
        if (cut.length > path->length || (off_road && cut.length > move->allowance))
            continue;
        *path = cut;
        return true;
    }
    return false;
}

// Goes to the nearest spot that is in cover from the threat or out of its sight. With none in a
// normal move, the figure is ducked where it is, and can still be seen.
RULE void duck_into_cover(State *game, int figure, int threat) {
    Trip trip;
    Spots spots;
    Appraisal appraisal;
    Path path = {1, 0, {place_of(game, figure)}};
    plan_trip(game, figure, &path, normal_move(game), &trip);
    choose_spots(game, &trip, place_of(game, threat), &spots);
    game->eyes->appraise(&game->scene, &trip.move, &spots, &appraisal);
    // Darkness and other figures are no cover.
    int sight = game->scene.distances.sight;
    game->scene.distances.sight = 2 * TABLE;
    View view = game->eyes->watch(&game->scene, threat, &spots, ~0U);
    game->scene.distances.sight = sight;
    FOR_EACH_BIT (exposed, view.seen & ~view.covered)
        appraisal.worth[exposed] = OUT_OF_REACH;

    game->scene.moving &= ~bit(figure);
    if (!best_path(game, &trip, &spots, &appraisal, &path)) {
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
        Spots spots;
        Appraisal appraisal;
        Path path = way_off(game, figure);
        plan_trip(game, figure, &path, take_fast_move(game, figure), &trip);
        choose_spots(game, &trip, trip.lure, &spots);
        game->eyes->appraise(&game->scene, &trip.move, &spots, &appraisal);
        if (best_path(game, &trip, &spots, &appraisal, &path))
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
} Before;

INLINE Before as_it_stands(const State *game) {
    return (Before){game->fight.standing, on_board(&game->fight)};
}

// Carries out on the table what has since befallen the figures. Those who duck do so from `threat`
// or, if that is NOWHERE, from the nearest enemy.
RULE void settle(State *game, Before before, int threat) {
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
