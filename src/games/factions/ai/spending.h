// When the AI spends a chem or a Ploy outside an attack, gives orders, and what it Rummages for.
#pragma once

#include "games/factions/ai/plans.h"
#include "games/factions/rules/actions.h"

RULE int penalty_worth(const Match *match, int model, Penalty penalty) {
    int worth = worth_of(match, model);
    if (penalty == INJURY_AT_STAKE)
        return worth / (profile_of(match, model)->health - match->wounds[model].injuries);
    return worth * (penalty == FLIGHT_AT_STAKE ? 3 * WHOLE / 4 : FATIGUE_SHARE) / WHOLE;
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
    return ai_of(match, model) != RANDOM_AI &&
           stakes_worth(match, model, stakes, again) - stakes_worth(match, model, stakes, earned) >
               price_now(match, PLOY_PRICE + PLOY_PRICE / 2);
}

// The AI orders along those that have nothing to shoot at, either before the move or after it.
RULE bool wants_orders(Match *match, int model, Path *path) {
    if (ai_of(match, model) == RANDOM_AI || standing_worth(match, model))
        return false;
    Plan plan = plan_for(match, model);
    *path = plan.path;
    return plan.action == GET_MOVING && !plan.follow_up &&
           plan.path.length <= move_length(match, model, match->rules->move);
}

// Nuka-Cola pays if it brings two more such friends within reach of an order.
RULE void dose_for_orders(Match *match, int model) {
    const Chem *chem = chem_for(match, model, FOR_CONTROL);
    if (!chem)
        return;
    int gained = 0;
    Path path;
    FOR_EACH_BIT (other,
                  controlled_by(match, model, chem->amount) & ~controlled_by(match, model, 0))
        gained += may_take_orders(match, other) && wants_orders(match, other, &path);
    if (gained >= 2)
        take_chem(match, model, chem);
}

// Jet or Second Wind, for the best attack that an Exhausted model has. Second Wind makes that model
// the Active one, so this returns who may now be chosen.
RULE Bits refresh_a_model(Match *match, int side, Bits among) {
    int best = NOBODY, most = 0;
    FOR_EACH_BIT (model, among & ~not_exhausted(match, among)) {
        const Chem *chem = chem_for(match, model, FOR_FATIGUE);
        if (!chem && !may_enact(match, side, SECOND_WIND))
            continue;
        int profit = standing_worth(match, model) -
                     (chem ? price_of(match, chem) : price_now(match, PLOY_PRICE * 2));
        if (profit > most) {
            most = profit;
            best = model;
        }
    }
    if (best == NOBODY)
        return among;
    const Chem *chem = chem_for(match, best, FOR_FATIGUE);
    if (chem) {
        take_chem(match, best, chem);
        return among;
    }
    enact(match, side, SECOND_WIND);
    take_fatigue(match, best, -1);
    return bit(best);
}

// Stimpak, Rad-X and any chem of no other purpose, for an Active model that the enemy can get at.
RULE void dose_for_defence(Match *match, int model) {
    if (ai_of(match, model) == RANDOM_AI || !(seen_by(match, model) & enemies_of(match, model)))
        return;
    const Chem *chem = chem_for(match, model, FOR_HARM);
    if (chem && harm_worth(match, model, chem->amount) > price_of(match, chem) * 3 / 4)
        take_chem(match, model, chem);
    if (match->players[!side_of(match, model)].has_passed)
        return;
    if (match->radiation[model] && !profile_of(match, model)->standing[NO_RADIATION] &&
        (chem = chem_for(match, model, FOR_RADIATION)))
        take_chem(match, model, chem);
    if ((chem = chem_for(match, model, FOR_DEFENCE)))
        take_chem(match, model, chem);
}

// Going again at once gains the attacks that the next target would otherwise get in first.
RULE bool wants_teamwork(const Match *match, int side, Bits among) {
    if (match->rules->crews[side].ai == RANDOM_AI || match->players[!side].has_passed)
        return false;
    Attack best = {0};
    FOR_EACH_BIT (model, not_exhausted(match, among)) {
        Attack attack = best_attack(match, model, ready_weapons(match, model));
        keep_better(&best, &attack);
    }
    int forestalled = 0;
    FOR_EACH_BIT (target, best.targets & crew_of(match, !side))
        forestalled += lesser(best.worth, worth_of(match, target)) * fatigue_left(match, target) *
                       standing_worth(match, target) / worth_of(match, target);
    return forestalled > price_now(match, PLOY_PRICE);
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
