// A player's Turn: which model acts, what is spent round it, and when to Pass or Retreat.
#pragma once

#include "games/factions/actions.h"

enum { ACTIONS_A_TURN = 2 };

// The greedy player starts with the best attack on the table, and goes on down until a model has
// something worth doing.
RULE Plan greedy_choice(Match *match, Bits among) {
    Attack attacks[MAX_MODELS];
    FOR_EACH_BIT (model, among)
        attacks[model] = best_attack(match, model, ready_weapons(match, model));
    while (among) {
        int best = first_in(among);
        FOR_EACH_BIT (model, among)
            best = attacks[model].worth > attacks[best].worth ? (int)model : best;
        Plan plan = make_plan(match, &attacks[best]);
        if (plan.action != NO_ACTION)
            return plan;
        among &= ~bit(best);
    }
    return (Plan){NO_ACTION};
}

// The expert plans for every model. It starts with attacks that are there to be made, above all by
// models that may not live to make them later, and breaks cover last.
RULE Plan expert_choice(Match *match, Bits among) {
    Plan best = {NO_ACTION};
    int most = INT32_MIN;
    FOR_EACH_BIT (model, among) {
        Plan plan = plan_for(match, model);
        bool attacks = plan.action == OPEN_FIRE || plan.action == BRAWL;
        int attack = attacks ? plan.attack.worth : plan.follow_up;
        int urgency = (attacks ? attack : 0) + plan.worth / 4 +
                      2 * attack * plan.danger / worth_of(match, model);
        if (plan.action != NO_ACTION && urgency > most) {
            most = urgency;
            best = plan;
        }
    }
    return best;
}

RULE Plan random_choice(Match *match, Bits among) {
    while (among) {
        int model = draw_member(match, among);
        Plan plan = random_plan(match, model);
        if (plan.action != NO_ACTION)
            return plan;
        among &= ~bit(model);
    }
    return (Plan){NO_ACTION};
}

// The first Action of a Turn. Its attack names the model, whatever the Action is.
RULE Plan choose_plan(Match *match, int side, Bits among) {
    Ai ai = match->rules->crews[side].ai;
    return (ai == RANDOM_AI   ? random_choice
            : ai == GREEDY_AI ? greedy_choice
                              : expert_choice)(match, not_exhausted(match, among));
}

RULE Plan second_plan(Match *match, int model) {
    if (ai_of(match, model) == RANDOM_AI)
        return random_plan(match, model);
    Plan plan = plan_for(match, model);
    bool attacks = plan.action == OPEN_FIRE || plan.action == BRAWL;
    if (attacks ? !is_in(weapons_this_turn(match, model), plan.attack.weapon)
                : has_made(match, model, plan.action))
        plan.action = NO_ACTION;
    return plan;
}

// Jet or Second Wind, for the best attack that an Exhausted model has. Second Wind makes that model
// the Active one, so this returns who may now be chosen.
RULE Bits rouse_a_model(Match *match, int side, Bits among) {
    const Chem *chem = chem_for(match, side, RECOVER_FATIGUE);
    if (!chem && !may_enact(match, side, SECOND_WIND))
        return among;
    int best = NOBODY, most = chem ? price_of(match, chem) : price_now(match, PLOY_PRICE * 2);
    FOR_EACH_BIT (model, among & ~not_exhausted(match, among)) {
        int worth = standing_worth(match, model);
        if (worth > most) {
            most = worth;
            best = model;
        }
    }
    if (best == NOBODY)
        return among;
    if (chem) {
        take_chem(match, best, chem);
        return among;
    }
    enact(match, side, SECOND_WIND);
    take_fatigue(match, best, -1);
    return bit(best);
}

// Stimpak and Rad-X, for an Active model that the enemy can get at.
RULE void dose_for_defence(Match *match, int model) {
    int side = side_of(match, model);
    if (!(seen_by(match, model) & enemies_of(match, model)))
        return;
    const Chem *chem = chem_for(match, side, RECOVER_HARM);
    if (chem && harm_worth(match, model, chem->amount) > price_of(match, chem) * 3 / 4)
        take_chem(match, model, chem);
    chem = chem_for(match, side, RESIST_RADIATION);
    if (chem && match->radiation[model] && !is_in(match->resisting_radiation, model) &&
        !match->players[!side].has_passed)
        take_chem(match, model, chem);
}

// Going again at once gains the attacks that the next target would otherwise get in first.
RULE bool wants_teamwork(const Match *match, int side, Bits among) {
    if (!may_enact(match, side, TEAMWORK) || match->players[!side].has_passed)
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

// Returns the model that acted, or NOBODY.
RULE int activate(Match *match, int side, Bits among) {
    bool thinks = match->rules->crews[side].ai != RANDOM_AI;
    match->turn = (Turn){NOBODY};
    appraise_models(match, side);
    Plan plan = choose_plan(match, side, thinks ? rouse_a_model(match, side, among) : among);
    if (plan.action == NO_ACTION)
        return NOBODY;
    int model = match->turn.model = plan.attack.model;
    while (plan.action != NO_ACTION) {
        if (thinks && (plan.action == OPEN_FIRE || plan.action == BRAWL))
            reinforce_attack(match, &plan.attack);
        act(match, &plan);
        if (is_over(match) || !is_in(match->on_table, model))
            return model;
        if (match->turn.action_count == ACTIONS_A_TURN || !fatigue_left(match, model))
            break;
        plan = second_plan(match, model);
    }
    if (thinks)
        dose_for_defence(match, model);
    return model;
}

RULE int rating_left(const Match *match, int side) {
    int rating = 0;
    FOR_EACH_BIT (model, crew_of(match, side))
        rating += profile_of(match, model)->rating;
    return rating;
}

// Points still decide, so a Retreat keeps a lead that the enemy's last Actions are unlikely to
// undo. The expert always takes that chance, and the greedy player only once it is the weaker.
RULE bool wants_retreat(const Match *match, int side) {
    const Crew *crew = &match->rules->crews[side];
    if (!crew->retreats || crew->ai == RANDOM_AI || is_last_round(match) ||
        match->rules->mission.goal != FOR_POINTS ||
        (match->rules->no_retreat_in_first_round ? match->round : match->turns) == 1)
        return false;
    int at_risk = 0;
    if (!match->players[!side].has_passed)
        FOR_EACH_BIT (enemy, crew_of(match, !side))
            at_risk +=
                fatigue_left(match, enemy) * greater(standing_worth(match, enemy), POINT / 2);
    return (match->players[side].score - match->players[!side].score) * POINT > at_risk &&
           (crew->ai == EXPERT_AI || rating_left(match, side) < rating_left(match, !side));
}

RULE void pass(Match *match, int side) {
    Player *player = &match->players[side];
    player->has_retreated = wants_retreat(match, side);
    player->has_passed = true;
    if (!match->players[!side].has_passed)
        match->initiative = side;
    SAY("%s passes%s%s.", crew_name(match, side),
        match->initiative == side && !match->players[!side].has_passed ? ", gains the Initiative"
                                                                       : "",
        player->has_retreated ? " and Retreats" : "");
}

RULE void take_turn(Match *match, int side) {
    match->turns++;
    restart_dice(&match->trials->dice, ALL_LANES);
    int model = activate(match, side, crew_of(match, side));
    if (model == NOBODY) {
        pass(match, side);
        return;
    }
    Bits others = crew_of(match, side) & ~bit(model);
    if (!is_over(match) && match->rules->crews[side].ai != RANDOM_AI &&
        wants_teamwork(match, side, others)) {
        enact(match, side, TEAMWORK);
        activate(match, side, others);
    }
}
