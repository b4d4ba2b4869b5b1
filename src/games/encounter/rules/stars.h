// What a Star can do that others cannot: Star Power and Extraordinary Effort. Free Will is in
// morale.h. A fight without Stars pays one branch for each.
#pragma once

#include "games/encounter/rules/fight.h"
#include "games/star_power.h"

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

// A roll's dice, with the figure's Extraordinary Effort if it has that left.
INLINE Lanes with_effort(Fight *fight, Set figure, Lanes dice) {
    if (!has_stars(fight))
        return dice;
    Mask effort = has(fight->still_extraordinary, figure);
    fight->still_extraordinary &= ~figure;
    NOTE(effort, "Extraordinary Effort");
    return dice + only(effort, fight->rules->tables.effort_dice);
}

// What figures are about to suffer, worst first. `hurt` is Duck Back, or lost Rep in melee.
typedef struct {
    Set dead, out, hurt;
} Harm;

INLINE Harm one_step_less(Harm harm, Set figure) {
    return (Harm){harm.dead & ~figure, (harm.out & ~figure) | (harm.dead & figure),
                  (harm.hurt & ~figure) | (harm.out & figure)};
}

INLINE Harm roll_star_power(Fight *fight, Harm harm, Set star) {
    Lanes count = value_of(fight->star_power, star);
    StarRoll roll = roll_star_dice(&fight->trials.dice, fight->rules->tables.star_power, count);
    for (int step = 0; step < UNHARMED; step++)
        harm = one_step_less(harm, only(over(roll.steps, step), star));
    set_value(fight->star_power, star, count - roll.lost);
    TELL(over(count, 0), "    Star Power: %s rolls %s: %d step%s less%s. Dice left: %d.",
         who(fight, star), rolled(), roll.steps, roll.steps == 1 ? "" : "s",
         star & (harm.dead | harm.out | harm.hurt) ? "" : ", so no harm", count - roll.lost);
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
