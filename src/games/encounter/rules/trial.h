// One encounter from start to end, and what is counted of it. play.c and play_wide.c build this.
#pragma once

#include "games/encounter/rules/carried.h"

#include "base/arena.h"

typedef Fight State;
DECLARE_PHASE(State);

INLINE const Encounter *encounter_of(const Fight *fight) {
    return (const Encounter *)fight->rules; // its first member
}

// A study plays thousands of small batches, and would spend a twentieth of its time on the rest.
#define ZEROED_SIZE offsetof(Fight, effects)
_Static_assert(ZEROED_SIZE + sizeof(EffectState) == sizeof(Fight), "effects must come last");

INLINE void set_up(Fight *fight, const Encounter *encounter) {
    clear_effects(&fight->effects, &encounter->rules.effects);
    muster(fight, encounter);
    // Cover that is the same in every trial is not carried, so the volley's vectors need it here.
    for (int side = 0; side < 2; side++)
        fight->in_cover |= only(whenever(encounter->cover[side]), fight->side[side]);
}

PHASE begin(Fight *fight, Mask when) {
    const Encounter *encounter = encounter_of(fight);
    roll_footnotes(fight, when, encounter, ~0U);
    Set in_cover = {0};
    for (int side = 0; side < 2; side++) {
        Mask covered = roll_chance(&fight->trials.dice, when, encounter->cover[side]);
        in_cover |= only(covered, fight->side[side]);
        TELL(when, "%s: %s%s.", side_name(fight, fight->side[side]), who(fight, fight->side[side]),
             covered ? "; in cover" : "");
        EVENT(covered, HAPPENED, 0, STARTS_IN_COVER + side);
    }
    update(when, fight->in_cover, in_cover);
    begin_encounter(fight, only(when, ~SET(0)));
    begin_fight(fight, when);
}

STAGE end_activation(Fight *fight, Mask here) {
    const Encounter *encounter = encounter_of(fight);
    Cell morale[2];
    for (uint16_t side = 0; side < 2; side++) {
        Lanes row =
            ((fight->activations - 1) * 2 + side) * WILL_RESULTS + fight->wills[side].passed;
        morale[side].index.all =
            row * (Lane)encounter->morale_numbers + count_of(on_board(fight) & fight->side[side]);
        morale[side].offset = encounter->morale_cells;
    }
    tally_each(&fight->trials, here & at_most(fight->activations, encounter->curve_length), morale,
               2);
    go_to(&fight->trials, next_activation(fight, here), TRIAL_OVER);
}

// One count of a side's losses together is cheaper than one for each of their metrics.
PHASE finish(Fight *fight, Mask when) {
    const Encounter *encounter = encounter_of(fight);
    LaneArray metrics[1 + 2 * FATE_ON_BOARD];
    metrics[0].all = fight->activations;
    count_fates(fight, when, encounter, ~SET(0), metrics + 1);
    Lanes outcome = fight_outcome(fight);
    Cell cells[3];
    cells[2] = metric_cell(&fight->trials, 0, outcome, fight->activations);
    for (int side = 0; side < 2; side++) {
        Lanes index = outcome;
        for (int loss = 0; loss < FATE_ON_BOARD; loss++)
            index = index * (fight->size[side] + 1) + metrics[1 + side * FATE_ON_BOARD + loss].all;
        cells[side] = (Cell){{index}, encounter->loss_cells[side]};
    }
    tally_each(&fight->trials, when, cells, COUNT_OF(cells));
    count_effect_trials(&fight->effects, when);
    keep_rows(&fight->trials, when, outcome, metrics, COUNT_OF(metrics));
}

static const Phase phases[] = {
    [TRIAL_OVER] = {30},
    [VOLLEY] = {25, {aim_volley, fire_volley, damage_volley, answer_volley}},
    [CHARGE_HOME] = {25, {charge}},
    [MELEE] = {25, {melee}},
    [END_ACTIVATION] = {45,
                        {test_both_sides, pick_first_leavers, send_leavers_off, end_activation}},
};

#define BETWEEN_PHASES(fight) SKETCH(sketch_fight(fight))
#define DICE_NEVER_RESTART
#include "games/schedule.h"
