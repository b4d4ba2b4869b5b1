// Moving: Fast Move, stairs, and halting on coming into sight.
#pragma once

#include "games/tabletop/rules/narration.h"
#include "games/tabletop/rules/spots.h"

enum { LONGEST_MOVE = 24 * INCH }; // before any Fast Move, whatever effects add

INLINE Allowance normal_move(const State *game, int figure) {
    int move = game->scene.distances.move;
    if (seldom(has_effects(game->fight.effects.effects, AT_MOVE)))
        move = clamped(move + added_by_effects(game, AT_MOVE, figure) * INCH, INCH, LONGEST_MOVE);
    return (Allowance){move, move};
}

// Each pass adds to the move. More dice count for a move from road to road, but only the best two.
RULE Allowance take_fast_move(State *game, int figure) {
    Fight *fight = &game->fight;
    Mask road = on_road(&game->scene.terrain, one_spot(&game->scene.figures, figure)) &
                whenever(game->model->road_dice);
    Handful dice = shake(&game->trials.dice, ALL_LANES);
    Test test = take_test(moment_of(at_peace(fight), AT_FAST_MOVE, bit(figure), 0),
                          best_two_of(fight, ALL_LANES, &dice, 2, game->model->fast_move_dice,
                                      rep_at(game, figure),
                                      TOLD_AS("  Fast Move: %s rolls", name_of(game, figure))));
    Lanes by_road = test.passed;
    for (int i = 0; i < game->model->road_dice && any(road); i++)
        by_road += any(at_most(die_in_turn(&game->trials.dice, &dice, 2 + i, road), test.target));
    by_road = lower_of(by_road, 2);
    TELL(road, "    By road, with %s: pass %d.", rolled(), by_road);
    int move = normal_move(game, figure).anywhere, more = game->scene.distances.fast_move;
    return (Allowance){move + test.passed * more, move + by_road * more};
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
    fill_with_fan(game, trip, enemy, spots);
    find_reached(game, trip, destinations);
    destinations->reached &=
        game->queries->watched(&game->scene, now->unseen, &destinations->spots, trip->figure);
}

RULE void note_approach(State *game, int figure, Point foe) {
    int side = side_of(game, figure), gap = distance_between(place_of(game, figure), foe);
    if (!game->nearest_approach[side] || gap < game->nearest_approach[side] - 2 * INCH) {
        game->nearest_approach[side] = gap;
        game->last_advance[side] = game->turns;
    }
}

// Makes a move that the player chose.
RULE void make_move(State *game, int figure, const Path *path, bool halts) {
    Position *now = &game->now;
    if (halts || path->length) {
        follow(game, figure, path,
               now->step == MOVE_INTO_SIGHT ? "follows into sight, moving"
               : halts                      ? "comes into sight, moving"
                                            : "moves");
        Point foe = place_of(game, nearest_foe(game, figure));
        face(game, figure, foe);
        game->scene.moving |= bit(figure);
        note_approach(game, figure, foe);
        now->move_left[figure] = clamped(now->move_left[figure] - path->length, 0, TABLE);
    }
    int target = nearest_to(game, place_of(game, figure),
                            in_view_of(game, figure, enemies_of(game, figure)));
    now->lines_of_fire[figure] = place_of(game, target == NOWHERE ? figure : target);
    now->have_moved |= bit(figure);
    now->stragglers &= ~bit(figure);
}
