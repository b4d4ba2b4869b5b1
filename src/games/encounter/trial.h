// One encounter from start to end, and what is counted of it. play.c and play_wide.c build this.
#pragma once

#include "games/encounter/flow.h"

#include "base/arena.h"

typedef Fight State;
DECLARE_PHASE(State);

INLINE const Encounter *encounter_of(const Fight *fight) {
    return (const Encounter *)fight->rules; // its first member
}

INLINE void set_up(Fight *fight, const Encounter *encounter) {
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
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        fight->with[i] = SET(encounter->with[i]);
    fight->melee_weapon = SET(encounter->melee_weapon);
    fight->named_leaders = SET(encounter->named_leaders);
    fight->untrained = SET(encounter->untrained);
    fight->stars = SET(encounter->stars);
}

INLINE void roll_footnotes(Fight *fight, Mask when, const Encounter *encounter) {
    if (!encounter->footnote_count)
        return;
    for (int i = 0; i < NUMBER_PLANES; i++)
        update(when, fight->rep[i], SET(encounter->rep[i]));
    Handful dice = {0};
    for (int i = 0; i < encounter->footnote_count; i++) {
        const Footnote *footnote = &encounter->footnotes[i];
        Set figure = SET(1U << footnote->figure);
        Mask applies = at_most(die_in_turn(&fight->trials.dice, &dice, i, when), footnote->on);
        set_value(fight->rep, only(when & applies, figure), footnote->rep);
        TELL(when, "Class list: %s rolls %s and is Rep %d.", who(fight, figure), rolled(),
             rep_of(fight, figure));
    }
}

PHASE begin(Fight *fight, Mask when) {
    const Encounter *encounter = encounter_of(fight);
    roll_footnotes(fight, when, encounter);
    Set in_cover = {0};
    for (int side = 0; side < 2; side++) {
        Mask covered = roll_chance(&fight->trials.dice, when, encounter->cover[side]);
        in_cover |= only(covered, fight->side[side]);
        TELL(when, "%s: %s%s.", side_name(fight, fight->side[side]), who(fight, fight->side[side]),
             covered ? "; in cover" : "");
    }
    update(when, fight->in_cover, in_cover);
    begin_encounter(fight, only(when, ~SET(0)));
    begin_fight(fight, when);
}

PHASE end_activation(Fight *fight, Mask here) {
    const Encounter *encounter = encounter_of(fight);
    Lanes results[2];
    test_both_sides(fight, here, results);
    Cell morale[2];
    for (uint16_t side = 0; side < 2; side++) {
        Lanes row = ((fight->activations - 1) * 2 + side) * WILL_RESULTS + results[side];
        morale[side].index.all =
            row * (MAX_SIDE + 1) + count_of(on_board(fight) & fight->side[side]);
        morale[side].offset = encounter->morale_cells;
    }
    tally_each(&fight->trials, here & at_most(fight->activations, encounter->curve_length), morale,
               2);
    go_to(&fight->trials, next_activation(fight, here), TRIAL_OVER);
}

PHASE finish(Fight *fight, Mask when) {
    const Encounter *encounter = encounter_of(fight);
    Set fates[] = {[FATE_DEAD] = fight->dead,
                   [FATE_OUT_OF_FIGHT] = fight->out_of_fight,
                   [FATE_LEFT] = ~(on_board(fight) | fight->dead | fight->out_of_fight)};
    LaneArray metrics[1 + 2 * FATE_ON_BOARD] = {{fight->activations}};
    for (int fate = 0; fate < FATE_ON_BOARD; fate++) {
        tally_members(&fight->trials, encounter->fate_cells + fate, FATE_COUNT,
                      only(when, fates[fate]), encounter->figure_count);
        for (int side = 0; side < 2; side++)
            metrics[1 + side * FATE_ON_BOARD + fate].all =
                count_of(fates[fate] & fight->side[side]);
    }
    tally_metrics(&fight->trials, when, fight_outcome(fight), metrics, COUNT_OF(metrics));
}

static const Phase phases[] = {
    [TRIAL_OVER] = {NULL, 30},
    [VOLLEY] = {fire_volley, 25},
    [CHARGE_HOME] = {charge, 25},
    [MELEE] = {melee, 25},
    [END_ACTIVATION] = {end_activation, 45},
};

#define DICE_NEVER_RESTART
#include "games/schedule.h"
