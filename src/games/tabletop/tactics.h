// Where a figure chooses to go. It weighs its best shot from each spot against the shots that it
// would draw there and the ground still to cover. A point of worth is a quarter inch of that
// ground.
#pragma once

#include "games/tabletop/moves.h"

enum {
    FOR_SHOT = 3,   // for each chance in 36 of hitting
    FOR_COVER = 8,  // while unseen
    FOR_GROUP = 24, // since a stray acts on its own Rep
    FOR_RANGE = 16, // for having a target within effective range
    PATIENCE = 12,  // turns without a shot, by which all caution is gone
    MOST_CAUTION = 8,
    LEASH = 6 * INCH, // how far from its post a holder goes
};

INLINE bool wants_melee(const State *game, int figure) {
    return tactic_of(game, figure) == CLOSE_IN ||
           !(game->model->kits[figure].weapon.targets || game->grenades[figure]);
}

// The one that sets the range it fights at.
INLINE const Weapon *main_weapon(const State *game, int figure) {
    const Kit *kit = &game->model->kits[figure];
    return kit->weapon.targets || !game->grenades[figure] ? &kit->weapon : &kit->grenade;
}

// The chances in 36 that the figure's shot hits, times `scale` over `shared_by`.
RULE Threat threat_of(const State *game, int figure, int scale, int shared_by) {
    const Weapon *weapon = main_weapon(game, figure);
    Threat threat = {weapon->range};
    for (int far = 0; far < (weapon->blast ? 1 : 2) && weapon->targets; far++) {
        int rep = clamped(rep_at(game, figure) - far * game->model->beyond_range, 0, 6);
        int both = rep * rep, either = game->fight.untrained & bit(figure) ? both : 12 * rep - both;
        threat.worth[far][0] = either * scale / shared_by;
        threat.worth[far][1] = both * scale / shared_by;
    }
    return threat;
}

// The nearest enemy or PEF. Players see the whole table, so figures know where to look.
INLINE int quarry_of(const State *game, int figure) {
    Bits pefs = side_of(game, figure) ? 0 : game->pefs;
    return nearest_to(game, place_of(game, figure), enemies_of(game, figure) | pefs);
}

RULE void weigh_up(const State *game, Bits group, Bits friends, Move *move) {
    int figure = move->figure;
    bool closes = wants_melee(game, figure), holds = tactic_of(game, figure) == HOLD;
    int caution = holds ? MOST_CAUTION : clamped(PATIENCE - game->quiet_turns, 0, MOST_CAUTION);
    caution /= closes && !holds ? 4 : 1;
    move->watchers = enemies_of(game, figure);
    FOR_EACH_BIT (enemy, move->watchers)
        move->theirs[enemy] = threat_of(game, enemy, caution, 4 * __builtin_popcount(group));
    move->own = closes ? (Threat){0} : threat_of(game, figure, FOR_SHOT, 1);
    const Way *start = &move->ways[0];
    move->near_enough = start->beyond + distance_between(start->at, start->next) - FOR_RANGE;
    move->for_cover = holds ? 4 * FOR_COVER : FOR_COVER * caution / MOST_CAUTION;
    move->friends = friends;
    move->for_group = closes ? FOR_GROUP / 4 : FOR_GROUP;
}

// Which way to take the stairs, or 0. With nobody in sight, a holder goes up for the view, and the
// others go to their quarry's level.
RULE int choose_stairs(const State *game, int figure, int quarry) {
    const Spots *at = &game->scene.figures;
    int building = at->building[figure], level = at->level[figure];
    if (!building || game->scene.terrain.levels[building - 1] < 2)
        return 0;
    int wanted = tactic_of(game, figure) == HOLD    ? game->scene.terrain.levels[building - 1] - 1
                 : at->building[quarry] == building ? at->level[quarry]
                                                    : 0;
    bool must = wants_melee(game, figure) && tactic_of(game, figure) != HOLD;
    if (wanted == level || (!must && view_of(game, figure).seen & enemies_of(game, figure)))
        return 0;
    return wanted > level ? 1 : -1;
}

// `friends` are those of its group that have had their move. False if it stays put.
RULE bool choose_path(State *game, int figure, Bits group, Bits friends, Allowance allowance,
                      Path *path) {
    TableTactic tactic = tactic_of(game, figure);
    Point from = place_of(game, figure), quarry = place_of(game, quarry_of(game, figure));
    Point post = game->posts[figure];
    Path route = route_to(game, figure,
                          tactic != HOLD                 ? quarry
                          : is_within(from, post, LEASH) ? from
                                                         : post);
    Trip trip;
    Spots spots;
    Appraisal appraisal;
    plan_trip(game, figure, &route, allowance, &trip);
    if (tactic != AT_RANDOM)
        weigh_up(game, group, friends, &trip.move);
    choose_spots(game, &trip, quarry, &spots);
    game->eyes->appraise(&game->scene, &trip.move, &spots, &appraisal);
    for (int i = 0; i < spots.at.count && (tactic == AT_RANDOM || tactic == HOLD); i++)
        if (appraisal.worth[i] != OUT_OF_REACH && tactic == AT_RANDOM)
            appraisal.worth[i] = whim(game, 1000);
        else if (is_within(from, post, LEASH) && !is_within(point_at(&spots.at, i), post, LEASH))
            appraisal.worth[i] = tactic == HOLD ? OUT_OF_REACH : appraisal.worth[i];
    return best_path(game, &trip, &spots, &appraisal, path) && path->length;
}

// Fast Move costs nothing, so a figure takes it whenever it has further to go than a normal move.
RULE bool wants_fast_move(State *game, int figure, bool has_target) {
    if (tactic_of(game, figure) == AT_RANDOM)
        return whim(game, 2);
    if (tactic_of(game, figure) == HOLD)
        return false;
    Point quarry = place_of(game, quarry_of(game, figure));
    return !has_target || wants_melee(game, figure) ||
           !is_within(place_of(game, figure), quarry, main_weapon(game, figure)->range);
}
