// What effects may ask about figures on a table.
#pragma once

#include "games/tabletop/rules/state.h"

INLINE const State *game_of(const Fight *fight) {
    return (const State *)fight;
}

// For asking which effects hold. That writes only to their scratch, so the game may be const.
INLINE Moment moment_to_ask(const State *game, int kind, Bits self, Bits other) {
    return moment_of(at_peace((Fight *)&game->fight), kind, self, other);
}

// The one that sets the range it fights at.
INLINE const Weapon *main_weapon(const State *game, int figure) {
    const Kit *kit = &game->model->kits[figure];
    return kit->weapon.targets || !game->grenades[figure] ? &kit->weapon : &kit->grenade;
}

INLINE bool is_on_a_hill(const State *game, int figure) {
    return boxes_holding(&game->scene.terrain.pieces[HILL], place_of(game, figure));
}

// With nobody opposite, it is cover from every side that counts. A charger has left its cover.
RULE bool is_in_cover(const Situation *situation, int figure, Bits opposite) {
    const State *game = game_of(situation->fight);
    bool is_attacker = situation->attacker & bit(figure);
    if (game->supposed->is_made && !is_attacker)
        return game->supposed->target_has_cover;
    if (situation->attack == (is_attacker ? HAND_TO_HAND : SHOT_AT_CHARGER))
        return false;
    return has_cover_from(game, figure, opposite ? first_in(opposite) : figure);
}

// The facts that need a figure opposite.
RULE bool is_so_between(const Situation *situation, int figure, int other, FactCheck fact) {
    const State *game = game_of(situation->fight);
    const int16_t *levels = game->scene.figures.level;
    Point from = place_of(game, figure), to = place_of(game, other);
    bool fires = situation->attacker & bit(figure) && situation->attack != HAND_TO_HAND;
    if (fact.fact == IS_WITHIN)
        return is_within(from, to, fact.argument * INCH + BASE);
    if (fact.fact == IS_HIGHER)
        return 2 * levels[figure] + is_on_a_hill(game, figure) >
               2 * levels[other] + is_on_a_hill(game, other);
    if (fires && game->supposed->is_made)
        return game->supposed->is_far;
    return !is_within(from, to, (fires ? game->in_use : main_weapon(game, figure))->range);
}

RULE bool is_so_of(const Situation *situation, int figure, Bits opposite, FactCheck fact) {
    const State *game = game_of(situation->fight);
    const Spots *at = &game->scene.figures;
    switch (fact.fact) {
    case IS_IN_COVER:
        return is_in_cover(situation, figure, opposite);
    case HAS_MOVED:
        return has_moved(game, figure);
    case IS_UPSTAIRS:
        return at->level[figure];
    case IS_INDOORS:
        return at->building[figure];
    case IS_IN_WOODS:
        return at->wood[figure];
    case IS_ON_A_HILL:
        return is_on_a_hill(game, figure);
    case IS_ON_A_ROAD:
        return any(on_road(&game->scene.terrain, one_spot(at, figure)));
    case IS_NIGHT:
        return game->model->is_night;
    case IS_INCLEMENT:
        return game->model->is_inclement;
    default:
        return opposite && is_so_between(situation, figure, first_in(opposite), fact);
    }
}

static Set table_fact(const Situation *situation, Set who, Set opposite, FactCheck fact) {
    Bits those = 0;
    FOR_EACH_BIT (figure, who)
        those |= is_so_of(situation, figure, opposite, fact) ? bit(figure) : 0;
    return those;
}

static Set within_inches(const Fight *fight, Set figure, Set among, int inches) {
    const State *game = game_of(fight);
    return among & points_within(&game->scene.figures.at, place_of(game, first_in(figure)),
                                 inches * INCH + BASE);
}

// What effects add to a figure's Rep for activating, or to its move in inches.
RULE int added_by_effects(const State *game, int kind, int figure) {
    Moment moment = moment_to_ask(game, kind, bit(figure), 0);
    int sum = 0;
    FOR_EACH_EFFECT_AT (effect, &moment)
        if (holding_for(&moment, effect, false))
            sum += effect->rep + game->model->inches[effect->place];
    return sum;
}

// Tells and counts those effects, once they have made a difference.
RULE void note_effects(State *game, int kind, int figure) {
    Moment moment = moment_of(at_peace(&game->fight), kind, bit(figure), 0);
    FOR_EACH_EFFECT_AT (effect, &moment) {
        Bits holds = holding_for(&moment, effect, false);
        count_effect(&game->fight.effects, effect, holds);
        TELL(some(holds), "  %s: %+d %s for %s.", title_of(effects_at(&moment), effect),
             effect->rep + game->model->inches[effect->place], kind == AT_MOVE ? "inches" : "Rep",
             who(&game->fight, holds));
    }
}
