// The greedy and expert players: which model acts next, and when they Pass or Retreat.
#pragma once

#include "games/factions/ai/placing.h"
#include "games/factions/ai/spending.h"

RULE Plan no_plan(void) {
    return (Plan){{NO_ACTION}};
}

RULE Plan attacking(const Match *match, const Attack *attack) {
    return (Plan){{attack_action(weapon_of(match, attack->model, attack->weapon)), *attack},
                  attack->worth};
}

RULE int charge_at_hand(const Match *match, int model) {
    return fatigue_left(match, model) == EXHAUSTED ? match->ai->best_charge[model] : 0;
}

// Whether a fresh model's shot is a fair part of its best on that target, so that it need not look
// for another place before it fires.
RULE bool is_good_enough(const Match *match, const Attack *attack) {
    if (attack->worth <= 0 || is_in(match->engaged, attack->model) ||
        fatigue_left(match, attack->model) < EXHAUSTED || !attack->targets ||
        charge_at_hand(match, attack->model) > attack->worth)
        return false;
    int target = first_target(match, attack);
    const Matchup *matchup = matchup_of(match, attack->model, target);
    return !is_in(attack->facts, BEYOND_RANGE) &&
           side_of(match, target) != side_of(match, attack->model) &&
           matchup->charge < 2 * matchup->best_shot &&
           3 * attack->worth >= share_worth(matchup->best_shot, worth_of(match, target));
}

// The greedy player does not look for cover when its last Action can take a fair part of its own
// worth from the enemy.
RULE bool is_too_good_to_leave(const Match *match, const Attack *attack) {
    int model = attack->model;
    return !is_expert(match, side_of(match, model)) && fatigue_left(match, model) == 1 &&
           8 * attack->worth >= worth_of(match, model);
}

// The greedy player starts with the best attack or charge on the table, and goes on down until a
// model has something worth doing. Those that must close to fight break cover last.
RULE Plan greedy_plan(Match *match) {
    AiNotes *notes = match->ai;
    for (Bits among = legal_models(match); among;) {
        int most = -1; // a worth, with a model in its lowest bits
        FOR_EACH_BIT (model, among) {
            int worth = greater(standing_worth(match, model), charge_at_hand(match, model));
            int haste = 2 * !is_in(notes->idle, model) +
                        !is_in(notes->memory->brawlers, profile_of(match, model)->listed);
            most = greater(most, (4 * worth + haste) * MAX_MODELS + (int)model);
        }
        int best = most % MAX_MODELS;
        if (most < 4 * MAX_MODELS && is_in(notes->idle, best))
            break; // none that is left has an attack, or had anything else to do when it was asked
        Attack attack = best_attack(match, best);
        if (is_good_enough(match, &attack) || is_too_good_to_leave(match, &attack))
            return attacking(match, &attack);
        Plan plan = make_plan(match, &attack, TRY_ALL);
        if (plan.declared.action != NO_ACTION)
            return plan;
        notes->idle |= bit(best);
        among &= ~bit(best);
    }
    return no_plan();
}

// How soon the expert wants a plan carried out. Attacks and charges that are there to be made come
// first, above all by models that may not live to make them later.
RULE int urgency_of(const Match *match, const Plan *plan) {
    int model = plan->declared.attack.model;
    const int *weights = match->rules->crews[side_of(match, model)].weights;
    bool attacks = is_attack(plan->declared.action);
    int attack = attacks ? plan->declared.attack.worth : plan->follow_up;
    return ((attacks || plan->is_charge) * attack * weights[W_ATTACK_FIRST] +
            plan->worth * weights[W_GAIN_FIRST] +
            attack * plan->danger / worth_of(match, model) * weights[W_DOOMED_FIRST]) /
           SIXTEENTHS;
}

// Plans for every model that has something worth doing, the most urgent first. Returns how many.
RULE int rank_plans(Match *match, Plan plans[MAX_CREW]) {
    int count = 0;
    FOR_EACH_BIT (model, legal_models(match)) {
        Attack attack = best_attack(match, model);
        Plan plan = make_plan(match, &attack, TRY_ALL);
        if (plan.declared.action == NO_ACTION)
            continue;
        int place = count++, urgency = urgency_of(match, &plan);
        for (; place && urgency_of(match, &plans[place - 1]) < urgency; place--)
            plans[place] = plans[place - 1];
        plans[place] = plan;
    }
    return count;
}

RULE int danger_added(const Plan *plan) {
    return plan->danger_after - plan->danger;
}

// Whoever moves last sees where the enemy has gone, and is not shot at in reply.
RULE bool can_wait(const Match *match, const Plan *plan) {
    int side = match->turn.side;
    return plan->declared.action == GET_MOVING && !plan->is_charge &&
           !match->players[!side].has_passed &&
           -danger_added(plan) <= weight_of(match, side, W_ESCAPE);
}

// The first of the ranked plans that cannot wait. If all can, a model that has no plan makes a
// harmless move to use up the Turn, and after that the safest goes first.
RULE Plan most_urgent(Match *match, const Plan *plans, int count) {
    Bits idle = legal_models(match) & ~match->engaged;
    const Plan *safest = plans;
    if (!count)
        return no_plan();
    for (const Plan *plan = plans; plan < plans + count; plan++) {
        if (!can_wait(match, plan))
            return *plan;
        idle &= ~bit(plan->declared.attack.model);
        safest = danger_added(plan) < danger_added(safest) ? plan : safest;
    }
    Plan delay;
    FOR_EACH_BIT (model, idle)
        if (plan_several_moves(match, model, TRY_MOVES, weight_of(match, match->turn.side, W_TEMPO),
                               &delay, 1)) {
            delay.follow_up = 0;
            delay.is_delay = true;
            return delay;
        }
    return *safest;
}

// Whether the plan's Action may be made in this Turn.
RULE bool is_open(const Match *match, const Plan *plan) {
    const Declaration *declared = &plan->declared;
    int model = declared->attack.model;
    return is_attack(declared->action)
               ? is_in(weapons_this_turn(match, model), declared->attack.weapon)
               : !has_made(match, model, declared->action);
}

// After a move it does what it moved for, or else waits. The expert may also keep an Action back.
RULE Plan second_plan(Match *match) {
    int model = match->turn.model, side = match->turn.side;
    bool has_moved = has_made(match, model, GET_MOVING);
    if (has_moved && !match->ai->follows_up)
        return no_plan();
    appraise_models(match, side);
    Attack attack = best_attack(match, model);
    if (attack.worth < weight_of(match, side, W_PATIENCE) && !match->players[!side].has_passed &&
        !match->turn.moved_into_contact)
        return no_plan();
    if (has_moved && attack.worth > 0 && !tokens_in_reach(match, model))
        return attacking(match, &attack);
    Plan plan = is_too_good_to_leave(match, &attack)
                    ? attacking(match, &attack)
                    : make_plan(match, &attack, has_moved ? TRY_STAYING : TRY_ALL);
    return is_open(match, &plan) ? plan : no_plan();
}

RULE Plan choose_plan(Match *match) {
    if (match->turn.model != NOBODY)
        return second_plan(match);
    if (!is_expert(match, match->turn.side))
        return greedy_plan(match);
    Plan plans[MAX_CREW];
    return most_urgent(match, plans, rank_plans(match, plans));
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
    int at_risk = 0;
    FOR_EACH_BIT (enemy, crew_of(match, !side))
        at_risk += actions_left(match, enemy) * greater(standing_worth(match, enemy), POINT / 2);
    return (match->players[side].score - match->players[!side].score) * POINT > at_risk &&
           (is_expert(match, side) || ability_left(match, side) < ability_left(match, !side));
}

// Settles on a plan, and adds what it pays to spend on it.
RULE Declaration declare(Match *match, const Plan *plan) {
    Declaration declared = plan->declared;
    int side = match->turn.side;
    if (plan->is_delay)
        SAY("%s plays for time, so that its crew can move after the enemy.",
            who(match, declared.attack.model));
    if (declared.action == GET_MOVING)
        match->ai->follows_up = plan->follow_up > 0;
    else if (is_attack(declared.action))
        boost_attack(match, &declared.attack);
    else if (declared.action == NO_ACTION && match->turn.model == NOBODY)
        declared.retreats = may_retreat(match, side) && wants_retreat(match, side);
    return declared;
}
