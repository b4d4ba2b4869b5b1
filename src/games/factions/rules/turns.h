// A player's Turn: one model's Actions, or a Pass or a Retreat.
#pragma once

#include "games/factions/rules/actions.h"

enum { ACTIONS_A_TURN = 2 };

// Returns the model that acted, or NOBODY.
RULE int activate(Match *match, int side, Bits among) {
    match->turn = (Turn){NOBODY};
    appraise_models(match, side);
    Declaration declared = choose_first_action(match, side, among);
    if (declared.action == NO_ACTION)
        return NOBODY;
    int model = match->turn.model = declared.attack.model;
    while (declared.action != NO_ACTION) {
        act(match, &declared);
        if (is_over(match) || !is_in(match->on_table, model))
            return model;
        if (match->turn.action_count == ACTIONS_A_TURN || !fatigue_left(match, model))
            break;
        declared = choose_second_action(match, model);
    }
    dose_for_defence(match, model);
    return model;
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
