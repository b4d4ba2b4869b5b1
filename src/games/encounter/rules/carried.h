// What a fight takes with it from one phase to another. See games/carry.h.
#pragma once

#include "games/carry.h"
#include "games/encounter/rules/flow.h"

#ifdef HAS_QUEUES

// A fight comes to it only as an activation starts, so nothing of an exchange of fire is carried.
enum { HOLDING_PHASE = VOLLEY };

INLINE void carry(Fight *fight, Move *move, int phase) {
    CARRY(move, &fight->standing, &fight->ducked, &fight->out_of_fight, &fight->dead,
          &fight->activations);
    if (phase == TRIAL_OVER)
        return;
    carry_generator(move, &fight->trials.dice.stream);
    CARRY(move, &fight->active);
    if (phase != END_ACTIVATION)
        CARRY(move, &fight->to_act);
    if (phase == VOLLEY)
        CLEAR(move, &fight->picked, &fight->has_returned_fire);
    else if (phase != END_ACTIVATION)
        CARRY(move, &fight->picked);
    if (phase == MELEE)
        CARRY(move, &fight->charger, &fight->charged, &fight->charger_rep, &fight->charged_rep,
              &fight->rounds);
}

INLINE void list_extras(Fight *fight, Extras *extras, int phase) {
    const FightRules *rules = fight->rules;
    const Encounter *encounter = (const Encounter *)rules;
    add_effect_extras(extras, &fight->effects, phase);
    if (phase == TRIAL_OVER)
        return;
    if (encounter->footnote_count)
        add_extras(extras, fight->rep, NUMBER_PLANES);
    if (rules->cover_after_first_activation || encounter->cover[0] % 1000000 ||
        encounter->cover[1] % 1000000)
        add_extra(extras, &fight->in_cover);
    if (rules->action_roll_every_activation)
        add_extra(extras, &fight->has_advantage);
    if (rules->has_stars) {
        add_extra(extras, &fight->still_extraordinary);
        add_extras(extras, fight->star_power, NUMBER_PLANES);
    }
    if (any_effect_asks(&rules->effects, HAS_FIRED))
        add_extra(extras, &fight->has_fired);
    if (any_effect_asks(&rules->effects, WON_ACTION))
        add_extra(extras, &fight->won_action);
}

#endif
