// When the AI spends a chem or a Ploy outside an attack, gives orders, and what it Rummages for.
#pragma once

#include "games/factions/ai/plans.h"
#include "games/factions/rules/actions.h"

RULE int penalty_worth(const Match *match, int model, Penalty penalty) {
    int worth = worth_of(match, model);
    if (penalty == INJURY_AT_STAKE)
        return worth / (profile_of(match, model)->health - match->wounds[model].injuries);
    return worth *
           (penalty == FLIGHT_AT_STAKE ? 3 * WHOLE / 4
                                       : weight_of(match, side_of(match, model), W_FATIGUE)) /
           WHOLE;
}

RULE int stakes_worth(const Match *match, int model, const Stakes *stakes, Pool pool) {
    if (stakes->attack)
        return worth_once_rolled(match, stakes->attack, &pool);
    TestOdds odds;
    test_odds(SURE, pool, &odds);
    return share_of(chance_of_at_least(&odds, stakes->hits_needed)) *
           penalty_worth(match, model, stakes->penalty) / WHOLE;
}

RULE bool wants_lucky_break(const Match *match, int model, const Stakes *stakes, Pool duds,
                            Pool earned) {
    Pool again = earned;
    again.dice = (int8_t)(earned.dice + duds.dice);
    again.luck = duds.luck;
    int side = side_of(match, model), price = ploy_price(match, side) * 3 / 2;
    if (is_random(match, side))
        return false;
    int best = stakes_worth(match, model, stakes, again);
    return best > price && best - stakes_worth(match, model, stakes, earned) > price;
}

// The AI orders along those that have nothing to attack, either before the move or after it. An
// order takes nobody into more danger while the enemy can still reply. The greedy player gives
// none until it cannot.
RULE bool wants_orders(Match *match, int model, Path *path) {
    int side = side_of(match, model);
    if (is_random(match, side) || standing_worth(match, model) || match->ai->best_charge[model])
        return false;
    if (!is_expert(match, side) && !match->players[!side].has_passed)
        return false;
    appraise_models(match, side);
    Plan plan = make_plan(match, &(Attack){model}, TRY_STAYING | TRY_MOVES | TRY_CHARGES);
    *path = plan.declared.path;
    return plan.declared.action == GET_MOVING && !plan.follow_up &&
           plan.worth > weight_of(match, side, W_ORDERS) &&
           (plan.danger_after <= plan.danger || match->players[!side].has_passed);
}

// Nuka-Cola pays if it brings two more such friends within reach of an order.
RULE const Chem *choose_chem_for_orders(Match *match, int model) {
    const Chem *chem = chem_for(match, model, FOR_CONTROL);
    if (!chem)
        return NULL;
    int gained = 0;
    Path path;
    FOR_EACH_BIT (other,
                  controlled_by(match, model, chem->amount) & ~controlled_by(match, model, 0))
        gained += may_take_orders(match, other) && wants_orders(match, other, &path);
    return gained >= 2 ? chem : NULL;
}

// Jet or Second Wind, for the best attack that an Exhausted model has.
RULE Recovery choose_recovery(Match *match) {
    int side = match->turn.side, most = 0;
    Recovery best = {NOBODY};
    bool has_wind = may_enact(match, side, SECOND_WIND);
    appraise_models(match, side); // once for the Turn's first Action too
    if (is_random(match, side) || (!has_wind && !chems_held(match, side)))
        return best;
    FOR_EACH_BIT (model, match->turn.among & ~not_exhausted(match, match->turn.among)) {
        const Chem *chem = chem_for(match, model, FOR_FATIGUE);
        int price = chem ? price_of(match, chem) : 2 * ploy_price(match, side);
        if ((!chem && !has_wind) || standing_worth(match, model) < price * 3 / 4)
            continue;
        int profit = best_attack(match, model).worth - price;
        if (profit > most) {
            most = profit;
            best = (Recovery){model, chem};
        }
    }
    return best;
}

RULE Bits chem_bit(const Match *match, const Chem *chem) {
    return chem ? bit((int)(chem - match->rules->chems)) : 0;
}

// Stimpak, Rad-X and any chem of no other purpose, for an Active model that the enemy can get at.
RULE Bits choose_chems_for_defence(const Match *match, int model) {
    int side = side_of(match, model);
    if (is_random(match, side) || !chems_held(match, side) ||
        !(seen_by(match, model) & enemies_of(match, model)))
        return 0;
    const Chem *cure = chem_for(match, model, FOR_HARM);
    Bits chems = cure && harm_worth(match, model, cure->amount) > price_of(match, cure) * 3 / 4
                     ? chem_bit(match, cure)
                     : 0;
    if (match->players[!side].has_passed)
        return chems;
    if (match->radiation[model] && !profile_of(match, model)->standing[NO_RADIATION])
        chems |= chem_bit(match, chem_for(match, model, FOR_RADIATION));
    return chems | chem_bit(match, chem_for(match, model, FOR_DEFENCE));
}

// Going again at once gains the attacks that the next target would otherwise get in first.
RULE bool wants_teamwork(Match *match, int side, Bits among) {
    among = not_exhausted(match, among);
    if (is_random(match, side) || match->players[!side].has_passed || !among)
        return false;
    int best = first_in(among), forestalled = 0;
    FOR_EACH_BIT (model, among)
        best = standing_worth(match, model) > standing_worth(match, best) ? (int)model : best;
    FOR_EACH_BIT (target, crew_of(match, !side))
        forestalled = greater(forestalled, (uint16_t)match->ai->attacks[target][best] *
                                                   fatigue_left(match, target) *
                                                   standing_worth(match, target) >>
                                               16);
    return forestalled > ploy_price(match, side);
}

// A model that flees gives the enemy fewer points. That pays in the last Round, for one that would
// have no Action left and is likely to fall. Only the expert sees it.
RULE bool wants_to_flee(const Match *match, int model) {
    const Mission *mission = &match->rules->mission;
    if (!is_expert(match, side_of(match, model)) || mission->goal != FOR_POINTS ||
        !is_last_round(match) || actions_left(match, model) > 1)
        return false;
    int lost = 0; // in 65536ths
    FOR_EACH_BIT (enemy, enemies_of(match, model))
        lost += (uint16_t)match->ai->attacks[model][enemy] * actions_left(match, enemy) / 2;
    return lesser(lost, 65536 * 3 / 4) * points_worth(match, model) >> 16 >
           POINT * mission->points_for_fled;
}

// The dearest, and a Rare one if it can.
RULE int choose_find(const Match *match, Bits chems) {
    int best = NOBODY, most = -1;
    FOR_EACH_BIT (i, chems) {
        const Chem *chem = &match->rules->chems[i];
        int appeal = chem->cost + (chem->is_rare ? 1000 : 0);
        if (appeal > most) {
            most = appeal;
            best = i;
        }
    }
    return best;
}
