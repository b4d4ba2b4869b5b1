// Move into Melee.
#pragma once

#include "games/encounter/rules/melee.h"
#include "games/tabletop/rules/fire.h"

// The enemies on its level that the figure could charge, if so many Fast Move dice pass. A ducked
// one may be charged by whoever could see it if it stood.
RULE Bits within_a_charge(const State *game, int figure, int passes) {
    const Distances *distances = &game->scene.distances;
    int reach = normal_move(game, figure).anywhere + BASE + passes * distances->fast_move;
    Bits near = in_the_way(game, figure) &
                points_within(&game->scene.figures.at, place_of(game, figure), reach);
    return near ? in_view_of(game, figure, near) : 0;
}

// The path into base contact, if the allowance is enough. A window is no bar to melee.
RULE bool path_to_contact(const State *game, int figure, int target, Allowance allowance,
                          Path *path) {
    static const Point around[] = {{0, BASE}, {3, 3}, {BASE, 0}, {3, -3}};
    Point from = place_of(game, figure), goal = place_of(game, target);
    *path = (Path){1, 0, {from}};
    if (is_within(from, goal, ARMS_LENGTH))
        return true;
    Path route = route_to(game, figure, goal);
    Trip trip;
    Destinations beside = {0};
    plan_trip(game, figure, &route, allowance, &trip);
    for (int i = 0; i < COUNT_OF(around); i++)
        for (int side = -1; side <= 1; side += 2)
            offer(&game->scene.terrain, &beside.spots.at, MAX_POINTS, goal, 2 * BASE,
                  (Point){goal.x + side * around[i].x, goal.y + side * around[i].y});
    find_reached(game, &trip, &beside);
    int16_t lengths[MAX_POINTS];
    distances_to(&beside.spots.at, from, lengths);
    return cheapest_path(game, &trip, &beside, lengths, path);
}

// With a normal move, or with what is left of the move that it has made.
RULE bool walks_to_contact(const State *game, int figure, int target, Path *path) {
    int left = game->now.move_left[figure];
    return path_to_contact(
        game, figure, target,
        has_moved(game, figure) ? (Allowance){left, left} : normal_move(game, figure), path);
}

// A standing target that sees the charger coming fires its gun first, and any harm ends the charge.
RULE void charge_home(State *game, int charger, int target, const Path *path) {
    Fight *fight = &game->fight;
    const Weapon *gun = &game->model->kits[target].weapon;
    bool fires = fight->standing & bit(target) && has_gun(game, target) &&
                 is_facing(game, target, place_of(game, charger));
    SAY("  %s charges %s.", name_of(game, charger), name_of(game, target));
    follow(game, charger, path, "moves");
    game->scene.moving |= bit(charger);
    face(game, charger, place_of(game, target));
    game->now.attacked |= bit(charger) | bit(target);
    break_the_quiet(game);
    if (fires) {
        Shot shot = {gun, charger, bit(charger), place_of(game, charger), rep_at(game, target)};
        fire(game, target, &shot, "fires at the charger", ALL_LANES);
    }
    if (!(fight->standing & bit(charger)) || !(on_board(fight) & bit(target)))
        return;
    Snapshot before = snapshot_of(game);
    begin_melee(fight, ALL_LANES, bit(charger), bit(target));
    while (any(fight_melee_round(fight, ALL_LANES)))
        continue;
    face(game, target, place_of(game, charger));
    SKETCH(sketch_blows(BLOW_CHARGE, bit(charger), bit(target), 0));
    carry_out_results(game, before, NOWHERE);
}

// A figure that cannot walk into contact takes a Fast Move. If that falls short it moves where it
// likes, and may still shoot.
RULE void charge(State *game, int figure, int target) {
    Position *now = &game->now;
    Path path;
    now->have_charged |= bit(figure);
    if (!(now->group & bit(figure))) // else it was noted as the figure declared its move
        note_effects(game, AT_MOVE, figure);
    if (!walks_to_contact(game, figure, target, &path)) {
        now->allowances[figure] = take_fast_move(game, figure);
        if (!path_to_contact(game, figure, target, now->allowances[figure], &path)) {
            ask(game, FALL_SHORT, bit(figure));
            return;
        }
    }
    now->to_attack &= ~bit(figure);
    charge_home(game, figure, target, &path);
}

RULE void fall_short(State *game, int figure, const Path *path) {
    if (!path->length)
        return;
    game->scene.moving |= bit(figure);
    follow(game, figure, path, "falls short of a charge, and moves");
    SKETCH(sketch_scene(game));
}
