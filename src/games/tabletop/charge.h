// Move into Melee.
#pragma once

#include "games/encounter/rules/melee.h"
#include "games/tabletop/fire.h"
#include "games/tabletop/tactics.h"

// The enemy on its level that the figure would charge, or NOWHERE. A ducked one may be charged by
// whoever could see it if it stood.
RULE int charge_target(const State *game, int figure) {
    const Distances *distances = &game->scene.distances;
    if (!wants_melee(game, figure))
        return NOWHERE;
    int reach =
        distances->move + BASE + (tactic_of(game, figure) == HOLD ? 0 : 2 * distances->fast_move);
    Bits near = view_of(game, figure).seen & in_the_way(game, figure) &
                points_within(&game->scene.figures.at, place_of(game, figure), reach);
    return nearest_to(game, place_of(game, figure), preferring(near, game->fight.standing));
}

// The path into base contact, if the allowance is enough. A window is no bar to melee.
RULE bool path_to_contact(State *game, int figure, int target, Allowance allowance, Path *path) {
    static const Point around[] = {{0, BASE}, {3, 3}, {BASE, 0}, {3, -3}};
    Point from = place_of(game, figure), goal = place_of(game, target);
    *path = (Path){1, 0, {from}};
    if (is_within(from, goal, ARMS_LENGTH))
        return true;
    Path route = route_to(game, figure, goal);
    Trip trip;
    Spots spots = {0};
    Appraisal appraisal;
    plan_trip(game, figure, &route, allowance, &trip);
    for (int i = 0; i < COUNT_OF(around); i++)
        for (int side = -1; side <= 1; side += 2)
            offer(&game->scene.terrain, &spots.at, MAX_POINTS, goal, 2 * BASE,
                  (Point){goal.x + side * around[i].x, goal.y + side * around[i].y});
    locate_spots(game, &spots, game->scene.figures.level[figure]);
    game->eyes->appraise(&game->scene, &trip.move, &spots, &appraisal);
    for (int i = 0; i < spots.at.count; i++)
        if (appraisal.worth[i] != OUT_OF_REACH)
            appraisal.worth[i] = -distance_between(from, point_at(&spots.at, i));
    return best_path(game, &trip, &spots, &appraisal, path);
}

// A standing target that sees the charger coming fires its gun first, and any harm ends the charge.
RULE void charge_home(State *game, int charger, int target, const Path *path) {
    Fight *fight = &game->fight;
    const Weapon *gun = &game->model->kits[target].weapon;
    bool fires = fight->standing & bit(target) && gun->targets && !gun->blast &&
                 is_facing(game, target, place_of(game, charger));
    SAY("  %s charges %s.", name_of(game, charger), name_of(game, target));
    follow(game, charger, path, "moves");
    face(game, charger, place_of(game, target));
    game->attacked |= bit(charger) | bit(target);
    game->quiet_turns = 0;
    if (fires) {
        Shot shot = {gun, charger, bit(charger), place_of(game, charger), rep_at(game, target)};
        fight->in_cover = 0;
        fire(game, target, &shot, "fires at the charger", ALL_LANES);
    }
    if (!(fight->standing & bit(charger)))
        return;
    Before before = as_it_stands(game);
    Lanes charger_rep = rep_at(game, charger), target_rep = rep_at(game, target);
    while (any(
        fight_melee_round(fight, ALL_LANES, bit(charger), &charger_rep, bit(target), &target_rep)))
        continue;
    face(game, target, place_of(game, charger));
    SKETCH(sketch_attack(place_of(game, charger), place_of(game, target), true));
    settle(game, before, NOWHERE);
}

// A figure that has moved charges with what is left of its move. One that has not takes a Fast
// Move, and if that falls short goes as near as it can. Returns whether it got there.
RULE bool charge(State *game, int figure, Bits group) {
    int target = charge_target(game, figure);
    if (target == NOWHERE)
        return false;
    bool has_moved = game->scene.moving & bit(figure);
    Allowance allowance = has_moved ? (Allowance){game->move_left[figure], game->move_left[figure]}
                                    : normal_move(game);
    Path path;
    bool reaches = path_to_contact(game, figure, target, allowance, &path);
    if (!reaches && !has_moved && tactic_of(game, figure) != HOLD) {
        allowance = take_fast_move(game, figure);
        reaches = path_to_contact(game, figure, target, allowance, &path);
        if (!reaches && choose_path(game, figure, (Company){group}, allowance, &path) != STAYS) {
            game->scene.moving |= bit(figure);
            follow(game, figure, &path, "falls short of a charge, and moves");
            SKETCH(sketch_scene(game));
        }
    }
    if (reaches)
        charge_home(game, figure, target, &path);
    return reaches;
}
