// The Shooting table.
#pragma once

#include "games/encounter/rules/damage.h"
#include "lanes/merging.h"

INLINE Aim aim_at(Set target) {
    return (Aim){target, target, SET(0)};
}

INLINE Set all_targets(Aim aim) {
    return aim.fresh | aim.repeated;
}

// Pass 2 hits every target. Pass 1 hits only a first target in the open, and not for a firer who is
// hampered by being untrained or charged.
INLINE Set targets_hit(Aim aim, Lanes passed, Mask hampered, Set in_cover) {
    return choose(is(passed, 2), all_targets(aim),
                  only(is(passed, 1) & ~hampered, aim.first & ~in_cover));
}

// The shot's attacker is empty outside `when`.
INLINE Volley take_shooting_test(Situation shot, Handful dice, Mask when, Aim aim, Lanes rep) {
    Fight *fight = shot.fight;
    Set firer = shot.attacker;
    Moment moment = moment_of(shot, AT_SHOOTING, firer, aim.first);
    Lanes count = with_effort(fight, firer, LANES(fight->rules->tables.shooting_dice));
    Lanes passed =
        take_test(moment, best_two_of(fight, when, &dice, HANDFUL, count, rep, "    Shooting"))
            .passed;
    Set untrained = fight->untrained, charged = shot.attack == SHOT_AT_CHARGER ? firer : SET(0),
        in_cover = fight->in_cover;
    if (seldom(summary_of(&moment)->has_ignores)) {
        untrained &= ~ignoring(moment, IS_UNTRAINED, false);
        if (shot.attack == SHOT_AT_CHARGER)
            charged &= ~ignoring(moment, IS_BEING_CHARGED, false);
        in_cover = only(none(ignoring(moment, IS_IN_COVER, true)), in_cover);
    }
    fight->has_fired |= firer;
    return (Volley){passed, targets_hit(aim, passed, has(untrained | charged, firer), in_cover)};
}

// A die for every shot that was aimed at a target who was hit.
INLINE void roll_damage(Situation shot, Handful dice, Aim aim, Set hit, Lanes shots) {
    Harm harm = {0};
    Set targets = all_targets(aim);
    Roll roll = {&shot.fight->trials.dice, dice, shots, shot.fight->rules->most_targets};
    START_MERGING();
    for (; roll.bound > 0; next_handful(&roll)) {
        Set victims[HANDFUL];
        Lanes faces[HANDFUL];
#pragma GCC unroll 3
        for (int i = 0; i < HANDFUL; i++) {
            victims[i] = only(over(roll.left, i), or_else(first_of(targets), aim.first) & hit);
            targets &= targets - 1;
            faces[i] = next_die(&roll.handful, some(victims[i]));
            if (!ONLY_QUICK)
                add_damage_die(shot, &harm, victims[i], faces[i], 0);
        }
        if (ONLY_QUICK)
            add_damage_quickly(shot, &harm, victims, faces);
        MERGE(roll.bound, (int)harm.dead, (int)harm.out, (int)harm.hurt);
    }
    suffer_damage(shot, shot.attacker, harm);
}

// A missed target ducks if it has no gun, or if the volley passed one die and it has already
// returned fire in this activation. Returns the others, who will return fire.
INLINE Set react_to_miss(Fight *fight, Set missed, Lanes passed) {
    Set ducks = missed & (~fight->armed | only(is(passed, 1), fight->has_returned_fire));
    duck_back(fight, ducks);
    TELL(some(missed), "    Missed: %s.", who(fight, missed));
    TELL(some(ducks), "    Duck Back: %s.", who(fight, ducks));
    return missed & ~ducks;
}
