// The Melee table.
#pragma once

#include "games/encounter/rules/stars.h"

typedef struct {
    Lanes passed;
    Mask doubles; // two of the passing dice match
} MeleeRoll;

INLINE MeleeRoll roll_melee_dice(Fight *fight, Mask when, Set figure, Lanes rep) {
    Lanes count = 2 + only(has(fight->with[RAGE], figure), 1) +
                  only(has(fight->melee_weapon, figure), 1) -
                  only(has(fight->with[RUNT], figure), 1);
    Mask effort = spend_effort(fight, when, figure);
    count += only(effort, 1);
    Lanes passed = {0}, faces = {0}, pairs = {0};
    Handful dice = {0};
    for (int i = 0; i < 5 && any(when & over(count, i)); i++) {
        Mask rolls = when & over(count, i);
        Lanes die = die_in_turn(&fight->trials.dice, &dice, i, rolls);
        Mask passes = rolls & at_most(die, to_pass(fight, rep));
        Lanes face = only(passes, bit_at(die));
        update(passes, passed, passed + 1);
        pairs |= faces & face;
        faces |= face;
    }
    if (fight->rules->best_two_in_melee) {
        passed = lower_of(passed, 2);
        pairs &= faces & -faces;
    }
    TELL(when, "    Melee: %s rolls %s against %d%s: pass %d.", who(fight, figure), rolled(),
         to_pass(fight, rep), effort ? ", Extraordinary Effort" : "", passed);
    return (MeleeRoll){passed, over(pairs, 0)};
}

// One round between `a` and `b`, whose current Reps it lowers. Returns where the melee goes on.
INLINE Mask fight_melee_round(Fight *fight, Mask when, Set a, Lanes *a_rep, Set b, Lanes *b_rep) {
    MeleeRoll a_roll = roll_melee_dice(fight, when, a, *a_rep);
    MeleeRoll b_roll = roll_melee_dice(fight, when, b, *b_rep);
    Mask a_wins = over(a_roll.passed, b_roll.passed);
    Lanes lead = higher_of(a_roll.passed, b_roll.passed) - lower_of(a_roll.passed, b_roll.passed);
    Set loser = only(when, choose(a_wins, b, a));

    Mask narrowly = when & is(lead, 1);
    Lanes die = roll_die(&fight->trials.dice, narrowly), loser_rep = choose(a_wins, *b_rep, *a_rep);
    TELL(narrowly, "    One more: %s against the Rep %d of %s.", rolled(), loser_rep,
         who(fight, loser));
    Mask doubles = (a_wins & a_roll.doubles) | (~a_wins & b_roll.doubles);
    Set dead = only(over(lead, 1) & doubles, loser);
    Set out = only(over(lead, 1) | (narrowly & at_least(die, loser_rep)), loser) & ~dead;

    Set saved = out & fight->still_resilient;
    fight->still_resilient &= ~saved;
    out &= ~saved;
    Set weakened = choose(when & is(lead, 0), a | b, loser) & ~out & ~dead;
    TELL(some(saved), "    Resilient saves %s.", who(fight, saved));
    Harm harm = after_star_power(fight, (Harm){dead, out, weakened});
    update(has(harm.hurt, a), *a_rep, *a_rep - 1);
    update(has(harm.hurt, b), *b_rep, *b_rep - 1);
    harm.out |= harm.hurt & (only(is(*a_rep, 0), a) | only(is(*b_rep, 0), b));
    strike_down(fight, harm.out, harm.dead);
    TELL(some(harm.hurt), "    -1 Rep: %s.", who(fight, harm.hurt));
    TELL(some(harm.out), "    Out of the Fight: %s.", who(fight, harm.out));
    TELL(some(harm.dead), "    Doubles. Obviously Dead: %s.", who(fight, harm.dead));
    return when & none(harm.out | harm.dead);
}
