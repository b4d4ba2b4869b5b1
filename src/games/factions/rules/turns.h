// A player's Turn: one model's Actions, or a Pass or a Retreat.
#pragma once

#include "games/factions/rules/actions.h"
#include "games/factions/rules/legal.h"

// Second Wind makes its model the Active one.
RULE void open_turn(Match *match, int side, Bits among, bool is_teamwork) {
    match->turn = (Turn){NOBODY, side, among, is_teamwork};
    Recovery recovery = choose_recovery(match);
    if (recovery.model == NOBODY)
        return;
    if (recovery.chem) {
        take_chem(match, recovery.model, recovery.chem);
        remove_fallen(match); // a chem may do harm
    } else {
        enact(match, side, SECOND_WIND);
        take_fatigue(match, recovery.model, -1);
        match->turn.among = bit(recovery.model);
    }
}

RULE void begin_turn(Match *match, int side) {
    match->turns++;
    restart_dice(&match->trials->dice, ALL_LANES);
    open_turn(match, side, crew_of(match, side), false);
}

RULE void pass(Match *match, int side, bool retreats) {
    Player *player = &match->players[side];
    player->has_retreated = retreats;
    player->has_passed = true;
    if (!match->players[!side].has_passed)
        match->initiative = side;
    SAY("%s passes%s%s.", crew_name(match, side),
        match->players[!side].has_passed ? "" : ", gains the Initiative",
        retreats ? " and Retreats" : "");
}

RULE void dose_for_defence(Match *match, int model) {
    FOR_EACH_BIT (chem, choose_chems_for_defence(match, model))
        take_chem(match, model, &match->rules->chems[chem]);
}

// Returns whether the same player goes on, by Teamwork.
RULE bool end_turn(Match *match) {
    int model = match->turn.model, side = match->turn.side;
    if (model != NOBODY && is_in(match->on_table, model) && !is_over(match))
        dose_for_defence(match, model);
    remove_fallen(match);
    FOR_EACH_BIT (one, match->dosed)
        end_chems(match, one, false);
    if (model == NOBODY || match->turn.is_teamwork || is_over(match) ||
        !may_enact(match, side, TEAMWORK))
        return false;
    Bits others = crew_of(match, side) & ~bit(model);
    if (!wants_teamwork(match, side, others))
        return false;
    enact(match, side, TEAMWORK);
    open_turn(match, side, others, true);
    return true;
}

// Returns whether the same player has more to declare.
RULE bool apply_to_turn(Match *match, const Declaration *declared) {
    Turn *turn = &match->turn;
    if (declared->action != NO_ACTION) {
        turn->model = declared->attack.model;
        act(match, declared);
        if (legal_models(match))
            return true;
    } else if (turn->model == NOBODY && !turn->is_teamwork) {
        pass(match, turn->side, declared->retreats);
    }
    return end_turn(match);
}
