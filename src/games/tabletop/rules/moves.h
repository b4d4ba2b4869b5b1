// Moving: Fast Move, stairs, and halting on coming into sight.
#pragma once

#include "games/tabletop/rules/narration.h"
#include "games/tabletop/rules/spots.h"

INLINE Allowance normal_move(const State *game) {
    return (Allowance){game->scene.distances.move, game->scene.distances.move};
}

// Each pass adds to the move. More dice count for a move from road to road, but only the best two.
RULE Allowance take_fast_move(State *game, int figure) {
    const Distances *distances = &game->scene.distances;
    Mask road = on_road(&game->scene.terrain, one_spot(&game->scene.figures, figure));
    Lanes rep = to_pass(&game->fight, rep_at(game, figure));
    Handful dice = shake(&game->trials.dice, ALL_LANES);
    Lanes passed = pass_two(&dice, ALL_LANES, rep);
    Lanes by_road = passed;
    for (int i = 0; i < game->model->road_dice && any(road); i++)
        by_road += die_in_turn(&game->trials.dice, &dice, 2 + i, road) <= rep;
    by_road = lower_of(by_road, 2);
    SAY("  Fast Move: %s rolls %s against %d: pass %d%s.", name_of(game, figure), rolled(), rep,
        passed,
        by_road > passed
            ? (by_road > passed + 1 ? ", and two more by road" : ", and one more by road")
            : "");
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

RULE void take_stairs(State *game, int figure, int up) {
    game->scene.figures.level[figure] += up;
    game->queries->relocate(&game->scene, figure);
    SAY("  %s goes %s a level.", name_of(game, figure), up > 0 ? "up" : "down");
}

RULE bool spoils_a_shot(const State *game, Bits friends, Point at) {
    FOR_EACH_BIT (friend, friends)
        if (any(cross_base(one_point(place_of(game, friend)),
                           one_point(game->now.lines_of_fire[friend]), one_point(at), BASE)))
            return true;
    return false;
}

// The steps from which the figure would see any of the unseen, or be seen by one.
RULE Bits steps_in_sight(const State *game, int figure, const Spots *steps) {
    if (game->model->sees_all_round)
        return game->queries->watched(&game->scene, game->now.unseen, steps, figure);
    Bits in_sight = 0;
    FOR_EACH_BIT (enemy, game->now.unseen)
        FOR_EACH_BIT (step, game->queries->watched(&game->scene, bit(enemy), steps, figure))
            if (is_facing(game, figure, place_of(game, enemy)) ||
                is_facing(game, enemy, point_at(&steps->at, step)))
                in_sight |= bit(step);
    return in_sight;
}

// Cuts a path at the first inch where the figure sees, or is seen by, any of the unseen, and has
// room to stand out of its friends' way.
RULE bool halt_on_sight(const State *game, const Trip *trip, Path *path) {
    int figure = trip->figure;
    const Scene *scene = &game->scene;
    if (!game->now.unseen || !path->length)
        return false;
    Spots steps;
    steps.at = (Points){0};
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
    Bits in_sight = steps_in_sight(game, figure, &steps);

    FOR_EACH_BIT (step, in_sight) {
        Point end = point_at(&steps.at, step), from = path->at[leg_of[step] - 1];
        if (!has_room(scene, end, bit(figure)) ||
            spoils_a_shot(game, game->now.have_moved & ~bit(figure), end) ||
            !(steps.building[step] || same_point(end, path->at[leg_of[step]]) ||
              can_walk_straight(&scene->terrain.ground, from, end)))
            continue;
        Path cut = *path;
        cut.count = leg_of[step] + 1;
        cut.at[cut.count - 1] = end;
        cut.length = 0;
        for (int leg = 1; leg < cut.count; leg++)
            cut.length += step_cost(game, cut.at[leg - 1], cut.at[leg]);
        bool off_road = !any(on_road(&scene->terrain, one_spot(&steps, step)));
        if (cut.length > path->length || (off_road && cut.length > trip->allowance.anywhere))
            continue;
        *path = cut;
        return true;
    }
    return false;
}

// The spots in the enemy's sight that a straggler can reach: beside friends who are there, or
// toward the enemy.
RULE void list_spots_in_sight(const State *game, const Trip *trip, Destinations *destinations) {
    const Position *now = &game->now;
    Point from = place_of(game, trip->figure);
    Point enemy = place_of(game, nearest_to(game, from, now->unseen));
    Points *spots = &destinations->spots.at;
    *spots = (Points){0};
    add_point(spots, trip->farthest);
    FOR_EACH_BIT (friend, now->acting & ~now->stragglers) {
        Point at = place_of(game, friend), way = heading(at, enemy);
        for (int aside = -3 * BASE; aside <= 3 * BASE; aside += 3 * BASE / 2)
            offer(
                &game->scene.terrain, spots, MAX_POINTS / 2, from, trip->allowance.anywhere,
                offset_from(&game->scene.terrain, at, way, aside ? BASE / 4 : 3 * BASE / 2, aside));
    }
    add_fan(game, trip, enemy, spots);
    find_reached(game, trip, destinations);
    destinations->reached &=
        game->queries->watched(&game->scene, now->unseen, &destinations->spots, trip->figure);
}

// Makes a move that the player chose.
RULE void make_move(State *game, int figure, const Path *path, bool halts) {
    Position *now = &game->now;
    if (halts || path->length) {
        follow(game, figure, path,
               now->step == MOVE_INTO_SIGHT ? "follows into sight, moving"
               : halts                      ? "comes into sight, moving"
                                            : "moves");
        face(game, figure, place_of(game, nearest_foe(game, figure)));
        game->scene.moving |= bit(figure);
        now->move_left[figure] = clamped(now->move_left[figure] - path->length, 0, TABLE);
    }
    int target = nearest_to(game, place_of(game, figure),
                            in_view_of(game, figure, enemies_of(game, figure)));
    now->lines_of_fire[figure] = place_of(game, target == NOWHERE ? figure : target);
    now->have_moved |= bit(figure);
    now->stragglers &= ~bit(figure);
}
