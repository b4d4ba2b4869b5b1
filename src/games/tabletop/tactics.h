// Where a figure chooses to go. It weighs its best shot from each spot against the shots that it
// would draw there and the ground still to cover. A point of worth is a quarter inch of that
// ground.
#pragma once

#include "games/tabletop/moves.h"
#include "games/tabletop/odds.h"

enum {
    BOLDNESS = 64,         // in 64ths: the weight of its best shot
    CAUTION = 20,          // and of all the enemy's, shared among its group
    FOR_COVER = 32,        // while unseen
    FOR_GROUP = 64,        // since a stray acts on its own Rep
    FOR_RANGE = 16,        // for having a target within effective range
    FOR_FRIENDS_SHOT = 40, // for not standing in its way
    FOR_TIMING = 240,      // for not starting an Action test at a bad moment
    FULLY_WARY = 8,
    SECOND_THOUGHTS = 4,
    LEASH = 6 * INCH, // how far from its post a holder goes
};

// Who else bears on a figure's move.
typedef struct {
    Bits group;
    Bits friends;    // those of the group that have had their move
    Bits strangers;  // it halts on coming into their sight
    bool has_target; // the group sees an enemy already
} Company;

INLINE bool wants_melee(const State *game, int figure) {
    return tactic_of(game, figure) == CLOSE_IN ||
           !(game->model->kits[figure].weapon.targets || game->grenades[figure]);
}

// The nearest enemy or PEF. Players see the whole table, so figures know where to look.
INLINE int quarry_of(const State *game, int figure) {
    Bits pefs = side_of(game, figure) ? 0 : game->pefs;
    return nearest_to(game, place_of(game, figure), enemies_of(game, figure) | pefs);
}

// Coming into sight stakes the group's activation on the Action test. That is a poor bet for a
// group that has a target anyway, or whose enemy would activate straight after. Wariness wears off
// while nobody fires, so that two sides in cover do not wait for ever.
RULE void weigh_up(const State *game, Company company, Move *move) {
    int figure = move->figure;
    bool holds = tactic_of(game, figure) == HOLD, closes = wants_melee(game, figure);
    int wary = holds ? FULLY_WARY
                     : clamped(PATIENCE - game->quiet_turns, 0, FULLY_WARY) / (closes ? 4 : 1);
    move->watchers = enemies_of(game, figure);
    FOR_EACH_BIT (enemy, move->watchers) {
        move->own[enemy] = closes ? (Threat){0} : threat_of(game, figure, enemy);
        move->theirs[enemy] = threat_of(game, enemy, figure);
    }
    move->boldness = BOLDNESS;
    move->caution = CAUTION * wary / FULLY_WARY / __builtin_popcount(company.group);
    move->strangers = company.strangers;
    move->for_strangers =
        company.has_target || game->enemy_has_yet_to_act ? FOR_TIMING * wary / FULLY_WARY : 0;
    const Way *start = &move->ways[0];
    move->near_enough = start->beyond + distance_between(start->at, start->next) - FOR_RANGE;
    move->for_cover = FOR_COVER * wary / FULLY_WARY;
    move->friends = company.friends;
    move->aims = game->aims;
    move->for_friends_shot = FOR_FRIENDS_SHOT;
    move->for_group = closes ? FOR_GROUP / 8 : FOR_GROUP;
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

typedef enum { STAYS, MOVES, HALTS } Going;

// A move may be cut short by coming into sight, so the best few are judged again by where they end.
RULE Going take_best(State *game, const Trip *trip, const Spots *spots, Appraisal *appraisal,
                     Bits strangers, Path *path) {
    Path paths[SECOND_THOUGHTS];
    Spots ends = {0};
    Bits halting = 0;
    int most = tactic_of(game, trip->move.figure) == AT_RANDOM ? 1 : SECOND_THOUGHTS, best = 0;
    for (int i = 0;
         i < most && halting == first_bits(i) && best_path(game, trip, spots, appraisal, &paths[i]);
         i++) {
        halting |= halt_on_sight(game, &trip->move, &paths[i], strangers) ? bit(i) : 0;
        add_point(&ends.at, paths[i].at[paths[i].count - 1]);
    }
    if (!ends.at.count)
        return STAYS;
    if (ends.at.count > 1) {
        locate_spots(game, &ends, spots->level[0]);
        game->eyes->appraise(&game->scene, &trip->move, &ends, appraisal);
        for (int i = 1; i < ends.at.count; i++)
            best = appraisal->worth[i] > appraisal->worth[best] ? i : best;
    }
    *path = paths[best];
    return halting & bit(best) ? HALTS : path->length ? MOVES : STAYS;
}

RULE Going choose_path(State *game, int figure, Company company, Allowance allowance, Path *path) {
    TableTactic tactic = tactic_of(game, figure);
    Point from = place_of(game, figure), quarry = place_of(game, quarry_of(game, figure));
    Point post = game->posts[figure];
    bool is_posted = tactic == HOLD && is_within(from, post, LEASH);
    Path route = route_to(game, figure, is_posted ? from : tactic == HOLD ? post : quarry);
    Trip trip;
    Spots spots;
    Appraisal appraisal;
    plan_trip(game, figure, &route, allowance, &trip);
    if (tactic != AT_RANDOM)
        weigh_up(game, company, &trip.move);
    choose_spots(game, &trip, quarry, &spots);
    game->eyes->appraise(&game->scene, &trip.move, &spots, &appraisal);
    for (int i = 0; i < spots.at.count && tactic == AT_RANDOM; i++)
        if (appraisal.worth[i] != OUT_OF_REACH)
            appraisal.worth[i] = whim(game, 1000);
    FOR_EACH_BIT (i, is_posted ? ~points_within(&spots.at, post, LEASH) : 0)
        appraisal.worth[i] = OUT_OF_REACH;
    return take_best(game, &trip, &spots, &appraisal, company.strangers, path);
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
