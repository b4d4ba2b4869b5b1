// A player's Turn: one model's Actions, or a Pass or a Retreat.
#pragma once

#include "games/factions/rules/actions.h"

enum { ACTIONS_A_TURN = 2 };

RULE void take_actions(Match *match, int model, Declaration declared) {
    while (declared.action != NO_ACTION && !is_over(match) && is_in(match->on_table, model)) {
        act(match, &declared);
        if (is_over(match) || !is_in(match->on_table, model))
            return;
        bool has_more = match->turn.action_count < ACTIONS_A_TURN && fatigue_left(match, model);
        declared = has_more ? choose_second_action(match, model) : (Declaration){NO_ACTION};
    }
    if (is_in(match->on_table, model))
        dose_for_defence(match, model);
}

// Returns the model that acted, or NOBODY.
RULE int activate(Match *match, int side, Bits among) {
    match->turn = (Turn){NOBODY};
    appraise_models(match, side);
    Declaration declared = choose_first_action(match, side, among);
    remove_fallen(match); // a chem may do harm
    if (declared.action != NO_ACTION)
        take_actions(match, match->turn.model = declared.attack.model, declared);
    remove_fallen(match);
    FOR_EACH_BIT (model, match->rules->crews[side].models)
        end_chems(match, model, false);
    return match->turn.model;
}

RULE bool may_retreat(const Match *match, int side) {
    const Factions *rules = match->rules;
    return rules->crews[side].retreats && rules->mission.goal == FOR_POINTS &&
           !is_last_round(match) &&
           (rules->no_retreat_in_first_round ? match->round : match->turns) != 1;
}

RULE void pass(Match *match, int side) {
    Player *player = &match->players[side];
    player->has_retreated = may_retreat(match, side) && wants_retreat(match, side);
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
    if (!is_over(match) && may_enact(match, side, TEAMWORK) &&
        wants_teamwork(match, side, others)) {
        enact(match, side, TEAMWORK);
        activate(match, side, others);
    }
}
