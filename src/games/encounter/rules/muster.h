// What comes before a fight, and the count of fates after it.
#pragma once

#include "games/encounter/rules/class_lists.h"
#include "games/encounter/rules/morale.h"

INLINE void muster(Fight *fight, const Encounter *encounter) {
    fight->rules = &encounter->rules;
    for (int side = 0; side < 2; side++) {
        fight->side[side] = SET(encounter->side[side]);
        fight->size[side] = LANES(encounter->rules.sides[side].most_figures);
        fight->leavers[side] = LANES(encounter->leavers[side]);
    }
    for (int i = 0; i < NUMBER_PLANES; i++) {
        fight->rep[i] = SET(encounter->rep[i]);
        fight->targets[i] = SET(encounter->targets[i]);
        fight->armed |= fight->targets[i];
    }
    const Effects *effects = &encounter->rules.effects;
    set_up_effects(&fight->effects, effects, fight->trials.cells);
    for (int i = 0; i < effects->attribute_count; i++) {
        give_attribute(fight->effects.groups, i, SET(0), SET(encounter->with[i]));
        fight->guns_with[i] = SET(encounter->guns_with[i]);
    }
    fight->melee_weapon = SET(encounter->melee_weapon);
    fight->named_leaders = SET(encounter->named_leaders);
    fight->untrained = SET(encounter->untrained);
    fight->stars = SET(encounter->stars);
}

// Settles the Reps of these figures.
INLINE void roll_footnotes(Fight *fight, Mask when, const Encounter *encounter, uint32_t figures) {
    if (!encounter->footnote_count)
        return;
    for (int i = 0; i < NUMBER_PLANES; i++)
        update(when, fight->rep[i],
               (fight->rep[i] & SET(~figures)) | SET(encounter->rep[i] & figures));
    Handful dice = {0};
    for (int i = 0, rolls = 0; i < encounter->footnote_count; i++) {
        const Footnote *footnote = &encounter->footnotes[i];
        if (!(figures >> footnote->figure & 1))
            continue;
        Set figure = SET(1U << footnote->figure);
        Lanes die = die_in_turn(&fight->trials.dice, &dice, rolls++, when);
        set_value(fight->rep, only(when & footnote_applies(die, LANES(footnote->on)), figure),
                  footnote->rep);
        TELL(when, "Class list: %s rolls %s and is Rep %d.", who(fight, figure), rolled(),
             rep_of(fight, figure));
    }
}

// Gives these figures back all that lasts for an encounter.
INLINE void begin_encounter(Fight *fight, Set figures) {
    renew_effects(&fight->effects, 0, figures);
    fight->has_fired &= ~figures;
    if (has_stars(fight))
        renew_stars(fight, figures);
}

// Those of these standing figures whom the scenario starts in another state take it.
INLINE void take_starting_states(Fight *fight, Set figures) {
    const uint32_t *starts = fight->rules->starts;
    if (!seldom(fight->rules->starts_midway))
        return;
    duck_back(fight, figures & SET(starts[STARTS_DUCKED]));
    strike_down(fight, figures & SET(starts[STARTS_OUT_OF_FIGHT]),
                figures & SET(starts[STARTS_DEAD]));
    take_off_board(fight, figures & SET(starts[STARTS_LEFT]));
}

// The `turn_starts` moment, for those of these figures who are on the board.
INLINE void start_turn(Fight *fight, Set figures) {
    if (!seldom(has_effects(fight->effects.effects, AT_TURN_START)))
        return;
    pass_each_through(moment_of(at_peace(fight), AT_TURN_START, figures & on_board(fight), SET(0)),
                      NULL);
    deal_hits(fight);
}

// Counts what became of the figures that entered the fight, and gives each side's losses by kind.
INLINE void count_fates(Fight *fight, Mask when, const Encounter *encounter, Set entered,
                        LaneArray *losses) {
    Set fates[] = {[FATE_DEAD] = fight->dead,
                   [FATE_OUT_OF_FIGHT] = fight->out_of_fight,
                   [FATE_LEFT] = entered & ~(on_board(fight) | fight->dead | fight->out_of_fight)};
    for (int fate = 0; fate < FATE_ON_BOARD; fate++) {
        fates[fate] = only(when, fates[fate]);
        for (int side = 0; side < 2; side++)
            losses[side * FATE_ON_BOARD + fate].all = count_of(fates[fate] & fight->side[side]);
    }
    tally_members(&fight->trials, encounter->fate_cells, FATE_COUNT, fates, FATE_ON_BOARD,
                  encounter->fate_count);
}
