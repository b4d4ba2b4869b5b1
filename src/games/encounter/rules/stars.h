// What a Star can do that others cannot: Star Power and Extraordinary Effort. Free Will is in
// morale.h. A fight without Stars pays one branch for each.
#pragma once

#include "games/encounter/rules/fight.h"

INLINE bool has_stars(const Fight *fight) {
    return __builtin_expect(fight->rules->has_stars, false);
}

// Star Power is as many dice as the Star's Rep.
INLINE void renew_stars(Fight *fight, Set figures) {
    Set stars = figures & fight->stars;
    fight->still_extraordinary = (fight->still_extraordinary & ~figures) | stars;
    for (int i = 0; i < NUMBER_PLANES; i++)
        fight->star_power[i] = (fight->star_power[i] & ~figures) | (fight->rep[i] & stars);
}

// Returns where the figure had its Extraordinary Effort left.
INLINE Mask spend_effort(Fight *fight, Mask when, Set figure) {
    if (!has_stars(fight))
        return NO_LANES;
    when &= has(fight->still_extraordinary, figure);
    fight->still_extraordinary &= ~only(when, figure);
    return when;
}

// One more die for a test that counts its best two.
INLINE Lanes add_effort_die(Fight *fight, Mask effort, Lanes passed, Lanes target) {
    if (!has_stars(fight) || !any(effort))
        return passed;
    Handful die = shake(&fight->trials.dice, effort);
    return lower_of(add_pass(passed, &die, effort, target), 2);
}

// What figures are about to suffer, worst first. `hurt` is Duck Back, or -1 Rep in melee.
typedef struct {
    Set dead, out, hurt;
} Harm;

INLINE Harm one_step_less(Harm harm, Set figure) {
    return (Harm){harm.dead & ~figure, (harm.out & ~figure) | (harm.dead & figure),
                  (harm.hurt & ~figure) | (harm.out & figure)};
}

// Each 1 to 3 lowers the result a step, and each 6 is lost for the encounter.
INLINE Harm roll_star_power(Fight *fight, Harm harm, Set star) {
    Lanes count = value_of(fight->star_power, star), kept = count, steps = {0};
    Handful dice = {0};
    for (int i = 0; any(over(count, i)); i++) {
        Mask rolls = over(count, i);
        Lanes die = die_in_turn(&fight->trials.dice, &dice, i, rolls);
        harm = one_step_less(harm, only(rolls & at_most(die, 3), star));
        steps += only(rolls & at_most(die, 3), 1);
        kept -= only(rolls & is(die, 6), 1);
    }
    set_value(fight->star_power, star, kept);
    TELL(over(count, 0), "    Star Power: %s rolls %s: %d step%s less%s. Dice left: %d.",
         who(fight, star), rolled(), steps, steps == 1 ? "" : "s",
         star & (harm.dead | harm.out | harm.hurt) ? "" : ", so no harm", kept);
    (void)steps;
    return harm;
}

INLINE Harm after_star_power(Fight *fight, Harm harm) {
    if (!has_stars(fight))
        return harm;
    for (Set stars = fight->stars & (harm.dead | harm.out | harm.hurt); any(some(stars));
         stars &= stars - 1)
        harm = roll_star_power(fight, harm, first_of(stars));
    return harm;
}
