// The AI as a player: which model it deploys or activates next, and when it Retreats.
#pragma once

#include "games/factions/ai/ability.h"
#include "games/factions/ai/random.h"
#include "games/factions/ai/spending.h"

RULE int weakest_among(const Match *match, Bits among) {
    int weakest = first_in(among);
    FOR_EACH_BIT (model, among)
        if (ability_of(match, model) < ability_of(match, weakest))
            weakest = model;
    return weakest;
}

// The ablest come last, when most is known of the enemy.
RULE int choose_model_to_deploy(const Match *match, Bits among) {
    return weakest_among(match, among);
}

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

RULE Declaration declare(const Match *match, Plan plan) {
    if ((plan.action == OPEN_FIRE || plan.action == BRAWL) &&
        ai_of(match, plan.attack.model) != RANDOM_AI)
        boost_attack(match, &plan.attack);
    return (Declaration){plan.action, plan.attack, plan.path};
}

RULE Declaration choose_first_action(Match *match, int side, Bits among) {
    if (match->rules->crews[side].ai != RANDOM_AI)
        among = refresh_a_model(match, side, among);
    return declare(match, choose_plan(match, side, among));
}

RULE Declaration choose_second_action(Match *match, int model) {
    return declare(match, second_plan(match, model));
}

RULE int choose_friend_to_harm(const Match *match, Bits among) {
    return weakest_among(match, among);
}

RULE int ability_left(const Match *match, int side) {
    int ability = 0;
    FOR_EACH_BIT (model, crew_of(match, side))
        ability += ability_of(match, model);
    return ability;
}

// Points still decide, so a Retreat keeps a lead that the enemy's last Actions are unlikely to
// undo. The expert always takes that chance, and the greedy player only once it is the weaker.
RULE bool wants_retreat(const Match *match, int side) {
    const Crew *crew = &match->rules->crews[side];
    if (crew->ai == RANDOM_AI)
        return false;
    int at_risk = 0;
    if (!match->players[!side].has_passed)
        FOR_EACH_BIT (enemy, crew_of(match, !side))
            at_risk +=
                fatigue_left(match, enemy) * greater(standing_worth(match, enemy), POINT / 2);
    return (match->players[side].score - match->players[!side].score) * POINT > at_risk &&
           (crew->ai == EXPERT_AI || ability_left(match, side) < ability_left(match, !side));
}
