// What the AI thinks things are worth. An attack is worth its exact expected result at these
// prices.
#pragma once

#include "games/factions/ai/estimates.h"
#include "games/factions/rules/choices.h"

enum { CHEM_PRICE = 25, CAP_PRICE = 3 }; // of a dose, and for each Cap that it costs

// Of removing a model.
RULE int worth_of(const Match *match, int model) {
    return match->ai->worth[model];
}

// What is kept to the end is wasted, so prices fall in the last Round.
RULE int price_now(const Match *match, int price) {
    return is_last_round(match) ? price / 3 : price;
}

RULE int price_of(const Match *match, const Chem *chem) {
    return price_now(match, CHEM_PRICE + CAP_PRICE * lesser(chem->cost, 20));
}

RULE int ploy_price(const Match *match, int side) {
    return price_now(match, weight_of(match, side, W_PLOY));
}

RULE int share_of(Chance chance) {
    return (int)(chance / (SURE / WHOLE));
}

RULE int harm_worth(const Match *match, int model, int harm) {
    return wounds_share(match->rules->crews[side_of(match, model)].weights,
                        profile_of(match, model)->health, lesser(harm, match->wounds[model].harm),
                        0) *
           worth_of(match, model) / WHOLE;
}

RULE int points_worth(const Match *match, int model) {
    const Mission *mission = &match->rules->mission;
    return POINT *
           (mission->goal == FOR_POINTS ? mission->points_for[profile_of(match, model)->rank] : 2);
}

RULE int ability_of(const Match *match, int model) {
    return match->ai->memory->ability[profile_of(match, model)->listed];
}

RULE Bits chems_held(const Match *match, int side) {
    Bits held = 0;
    for (int i = 0; i < match->rules->chem_count; i++)
        held |= (Bits)(match->players[side].doses[i] > 0) << i;
    return held;
}

// The strongest chem for this purpose that a model may take, or NULL.
RULE const Chem *chem_for(const Match *match, int model, Purpose purpose) {
    const Chem *best = NULL;
    FOR_EACH_BIT (i, chems_held(match, side_of(match, model))) {
        const Chem *chem = &match->rules->chems[i];
        if (chem->purpose == purpose && may_take(match, model, chem) &&
            (!best || chem->amount > best->amount))
            best = chem;
    }
    return best;
}

// The share of a target that a value stands for.
INLINE int share_taken(const Match *match, const StrikeValue *value, int target) {
    int left = fatigue_left(match, target);
    return value->kills + value->wounds + (left ? value->fatigue[left - 1] : 0);
}

// Of an attack on all its targets, of which some may be friends. `rolled` is its test so far, or
// NULL.
INLINE int worth_once_rolled(const Match *match, const Attack *attack, const Pool *rolled) {
    int worth = 0;
    FOR_EACH_BIT (target, attack->targets) {
        const StrikeValue *value =
            rolled ? value_in_full(match, attack, rolled, target) : value_on(match, attack, target);
        int loss = share_taken(match, value, target) * worth_of(match, target) / WHOLE;
        worth += side_of(match, target) == side_of(match, attack->model) ? -loss : loss;
    }
    FOR_EACH_BIT (
        other, reserves_for(match, attack->model, weapon_of(match, attack->model, attack->weapon)))
        worth += worth_of(match, other) / 2;
    return worth;
}

RULE int attack_worth(const Match *match, const Attack *attack) {
    return worth_once_rolled(match, attack, NULL);
}
