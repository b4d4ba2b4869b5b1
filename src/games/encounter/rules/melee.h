// The Melee table.
#pragma once

#include "games/encounter/rules/damage.h"
#include "lanes/merging.h"

typedef struct {
    Lanes passed;
    Mask doubles; // two of the passing dice match
} MeleeRoll;

INLINE MeleeRoll roll_melee_dice(Situation melee, Mask when, Set figure, Set opponent, Lanes rep) {
    Fight *fight = melee.fight;
    const FightTables *tables = &fight->rules->tables;
    Lanes count = (Lane)tables->melee_dice +
                  only(has(fight->melee_weapon, figure), tables->melee_weapon_dice);
    Handful dice = shake(&fight->trials.dice, when);
    TestRoll roll = best_two_of(fight, when, &dice, HANDFUL, with_effort(fight, figure, count), rep,
                                TOLD_AS("    Melee: %s rolls", who(fight, figure)));
    roll.keeps_faces = true;
    roll.counting = fight->rules->best_two_in_melee ? BEST_TWO : EVERY_DIE;
    Test test = take_test(moment_of(melee, AT_MELEE, figure, opponent), roll);
    if (roll.counting == BEST_TWO)
        test.pairs &= test.faces & -test.faces;
    return (MeleeRoll){test.passed, over(test.pairs, 0)};
}

INLINE void begin_melee(Fight *fight, Mask when, Set charger, Set charged) {
    update(when, fight->charger, charger);
    update(when, fight->charged, charged);
    update(when, fight->charger_rep, rep_of(fight, charger));
    update(when, fight->charged_rep, rep_of(fight, charged));
    fight->rounds = only(~when, fight->rounds);
}

// What the loser of a round suffers, from the winner's lead.
INLINE Harm read_melee(Fight *fight, Set loser, Lanes loser_rep, Lanes lead, Mask doubles) {
    Mask decisive = at_least(lead, fight->rules->tables.decisive_lead),
         narrow = some(loser) & ~decisive;
    Lanes die = roll_die(&fight->trials.dice, narrow);
    TELL(narrow, "    One more: %s against the Rep %d of %s.", rolled(), loser_rep,
         who(fight, loser));
    TELL(some(loser) & decisive & doubles, "    Doubles.");
    return worst_of((Harm){only(decisive & doubles, loser),
                           only(decisive | at_least(die, loser_rep), loser), loser});
}

// A fighter who is hurt loses Rep, and is out of the fight at Rep 0.
INLINE void suffer_melee(Situation melee, Set a, Set b, Harm harm) {
    Fight *fight = melee.fight;
    Lane lost = (Lane)fight->rules->tables.rep_lost;
    harm = after_star_power(fight, harm);
    update(has(harm.hurt, a), fight->charger_rep, fight->charger_rep - lost);
    update(has(harm.hurt, b), fight->charged_rep, fight->charged_rep - lost);
    harm.out |= harm.hurt &
                (only(at_most(fight->charger_rep, 0), a) | only(at_most(fight->charged_rep, 0), b));
    strike_down(fight, harm.out, harm.dead);
    TELL(some(harm.hurt), "    -%d Rep: %s.", lost, who(fight, harm.hurt));
    TELL(some(harm.out), "    Out of the Fight: %s.", who(fight, harm.out));
    TELL(some(harm.dead), "    Obviously Dead: %s.", who(fight, harm.dead));
    let_fall(melee, (harm.out | harm.dead) & a, b);
    let_fall(melee, (harm.out | harm.dead) & b, a);
}

INLINE Situation melee_of(Fight *fight, Mask when) {
    return (Situation){only(when, fight->charger), fight, HAND_TO_HAND};
}

// What the two rolls do to the charger and the charged, before any Star Power.
INLINE Harm read_melee_round(Fight *fight, Mask when, MeleeRoll a_roll, MeleeRoll b_roll) {
    Set a = only(when, fight->charger), b = only(when, fight->charged);
    Mask a_wins = over(a_roll.passed, b_roll.passed), tied = is(a_roll.passed, b_roll.passed);
    Lanes lead = higher_of(a_roll.passed, b_roll.passed) - lower_of(a_roll.passed, b_roll.passed);
    Set loser = only(~tied, choose(a_wins, b, a));
    Harm harm = read_melee(fight, loser, choose(a_wins, fight->charged_rep, fight->charger_rep),
                           lead, (a_wins & a_roll.doubles) | (~a_wins & b_roll.doubles));
    harm = take_wound(melee_of(fight, when), loser, (a | b) & ~loser, harm);
    harm.hurt |= only(tied, a | b);
    return harm;
}

// Returns where the melee goes on.
INLINE Mask end_melee_round(Fight *fight, Mask when, Harm harm) {
    Set a = only(when, fight->charger), b = only(when, fight->charged);
    suffer_melee(melee_of(fight, when), a, b, harm);
    deal_hits(fight);
    update(when, fight->rounds, fight->rounds + 1);
    Mask both_remain = when & lacks(a | b, ~on_board(fight)),
         endless = is(fight->rounds, MAX_ROUNDS);
    TELL(both_remain & endless, "    Neither can finish the other, and they break off.");
    return both_remain & ~endless;
}

// One round of the melee that begin_melee began. Returns where it goes on.
INLINE Mask fight_melee_round(Fight *fight, Mask when) {
    Set a = only(when, fight->charger), b = only(when, fight->charged);
    START_MERGING();
    MeleeRoll a_roll = roll_melee_dice(melee_of(fight, when), when, a, b, fight->charger_rep);
    MERGE(a_roll.passed, a_roll.doubles);
    MeleeRoll b_roll = roll_melee_dice(melee_of(fight, when), when, b, a, fight->charged_rep);
    MERGE(a_roll.passed, a_roll.doubles, b_roll.passed, b_roll.doubles);
    Harm harm = read_melee_round(fight, when, a_roll, b_roll);
    MERGE((int)harm.dead, (int)harm.out, (int)harm.hurt);
    return end_melee_round(fight, when, harm);
}
