// The Ranged Combat and Ranged Combat Damage tables.
#pragma once

#include "games/night/harm.h"

INLINE void go_to_shoot(Night *night, Mask when, Set man, Set wolf, Mask snap, int then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->snap_fire, only(snap, 1));
    update(when, night->after_shot, then);
    go_to(&night->trials, when, SHOOT);
}

// What a die plus Rep must reach.
INLINE Lanes score_to_hit(const Night *night, Set wolf) {
    Mask hard = has(night->at_opening, wolf) | some(night->snap_fire);
    return choose(hard, 10, choose(has(night->wolves_stunned, wolf), 9, 8));
}

// A die for each hit, of which the lowest counts.
INLINE void roll_damage(Night *night, Mask when, Set wolf, Lanes hits, Lanes impact) {
    Lanes lowest = LANES(6);
    Handful dice = {0};
    for (int i = 0; i < night->model->squad.most_shots; i++) {
        Mask rolls = when & over(hits, i);
        update(rolls, lowest, lower_of(lowest, die_in_turn(&night->trials.dice, &dice, i, rolls)));
    }
    Lanes harm = choose(is(lowest, 1), WOLF_OUT_OF_FIGHT,
                        choose(at_most(lowest, impact), WOLF_RETIRES, KNOCKED_DOWN));
    TELL(when, "    Damage %s against Impact %d: %s.", rolled(), impact,
         harm == KNOCKED_DOWN   ? "knocked down"
         : harm == WOLF_RETIRES ? "it retires"
                                : "out of the fight");
    harm_wolf(night, when, wolf, harm);
}

// He fires the first loaded gun that he has. Two 1s empty it, but those shots still count.
PHASE shoot(Night *night, Mask here) {
    const Squad *squad = &night->model->squad;
    Set man = night->man, wolf = night->wolf;
    Mask first_gun = has(night->loaded[0], man);
    Lanes gun = index_of(man) + only(~first_gun, MAX_SQUAD);
    Lanes count = look_up(&squad->gun_dice, gun), rep = rep_of(night, man);
    Lanes score = score_to_hit(night, wolf), hits = {0}, ones = {0};
    Handful dice = {0};
    for (int i = 0; i < squad->most_gun_dice; i++) {
        Mask rolls = here & over(count, i);
        Lanes die = die_in_turn(&night->trials.dice, &dice, i, rolls);
        update(rolls & at_least(die + rep, score), hits, hits + 1);
        update(rolls & is(die, 1), ones, ones + 1);
    }
    hits = lower_of(hits, look_up(&squad->gun_shots, gun));
    Set emptied = only(over(ones, 1), man);
    night->loaded[0] &= ~emptied;
    night->loaded[1] &= ~only(~first_gun, emptied);
    TELL(here, "    %s %s the %s at %s%s: %s + Rep %d, needing %d: %d hit%s.%s", WHO(man),
         night->snap_fire ? "snap fires" : "fires", night->model->names.guns[gun], WOLF(wolf),
         wolf & night->at_opening       ? " (in cover)"
         : wolf & night->wolves_stunned ? " (prone)"
                                        : "",
         rolled(), rep, score, hits, hits == 1 ? "" : "s", emptied ? " Out of ammunition." : "");
    if (any(over(hits, 0)))
        roll_damage(night, over(hits, 0), wolf, hits, look_up(&squad->gun_impact, gun));
    carry_on(night, here, night->after_shot);
}
