// The Ranged Combat and Ranged Combat Damage tables.
#pragma once

#include "games/night/harm.h"
#include "games/night/yard.h"

INLINE void go_to_shoot(Night *night, Mask when, Set man, Set wolf, Mask snap, Lanes then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->snap_fire, only(snap, 1));
    update(when, night->after_shot, then);
    go_to(&night->trials, when, SHOOT);
}

// Out of his own turn he must use what he has in hand.
INLINE void go_to_react(Night *night, Mask when, Set man, Set wolf, Mask snap, Lanes then) {
    go_to_shoot(night, when & has(able_to_react(night), man), man, wolf, snap, then);
    if (!night->model->plan.has_items)
        return;
    when &= has(night->reacts_with_item, man);
    update(when, night->item, items_of(night, man) & night->in_hand);
    go_to(&night->trials, when, IMPROVISE);
}

// His first loaded gun, as an index into the squad's tables.
INLINE Lanes gun_of(const Night *night, Set man, Mask reacting) {
    return index_of(man) +
           only(lacks(night->loaded[0] & ~only(reacting, night->hands_full[0]), man), MAX_SQUAD);
}

// What a die plus Rep must reach, for a volley's first target.
INLINE Lanes score_to_hit(const Night *night, Set man, Set wolf) {
    Mask hard = has(night->at_opening, wolf) | some(night->snap_fire);
    Mask awkward = has(night->wolves_stunned, wolf);
    if (goes_outdoors(night)) {
        hard |= has(night->squad_moved_fast, man);
        awkward |= has(
            (night->wolves_moved_fast | night->in_woods) & wolves_at(night, the_yard(night)), wolf);
    }
    return choose(hard, 10, choose(awkward, 9, 8));
}

// A die for each hit, of which the lowest counts.
INLINE void roll_damage(Night *night, Mask when, Set wolf, Lanes hits, Lanes impact,
                        RemovalCause cause) {
    Handful dice = shake(&night->trials.dice, when);
    Lanes lowest = next_die(&dice, when);
    for (int i = 1; i < night->model->squad.most_shots; i++) {
        Mask rolls = when & over(hits, i);
        update(rolls, lowest, lower_of(lowest, die_in_turn(&night->trials.dice, &dice, i, rolls)));
    }
    Lanes harm = choose(is(lowest, 1), WOLF_OUT_OF_FIGHT,
                        choose(at_most(lowest, impact), WOLF_RETIRES, KNOCKED_DOWN));
    TELL(when, "    Damage to %s %s against Impact %d: %s.", WOLF(wolf), rolled(), impact,
         harm == KNOCKED_DOWN   ? "knocked down"
         : harm == WOLF_RETIRES ? "it retires"
                                : "out of the fight");
    harm_wolf(night, when, wolf, harm, cause);
}

RARE void hit_once(Night *night, Set wolf, Lanes impact, RemovalCause cause) {
    roll_damage(night, some(wolf), wolf, LANES(1), impact, cause);
}

typedef struct {
    Lanes dice, shots, ones;
    Set others_hit;
} Volley;

// A volley that is spread keeps one shot for its first target, and has one for each other while
// they last. A second target needs at least 9, and any later one 10.
RARE Volley shoot_at_others(Night *night, Mask when, Volley volley) {
    Set others = only(when, night->other_targets);
    Lanes rep = rep_of(night, night->man);
    update(when, night->other_targets, 0);
    for (int least = 9; any(when &= some(others) & over(volley.shots, 1)); least = 10) {
        Set wolf = only(when, first_of(others));
        Lanes die = roll_die(&night->trials.dice, when),
              score = higher_of(score_to_hit(night, night->man, wolf), least);
        volley.others_hit |= only(at_least(die + rep, score), wolf);
        TELL(when, "    %s spares a shot for %s: %s + Rep %d, needing %d: %s.", WHO(night->man),
             WOLF(wolf), rolled(), rep, score, volley.others_hit & wolf ? "a hit" : "a miss");
        volley.ones += only(when & is(die, 1), 1);
        volley.dice -= only(when, 1);
        volley.shots -= only(when, 1);
        others &= ~wolf;
    }
    return volley;
}

// Two 1s empty the gun, but those shots still count.
PHASE shoot(Night *night, Mask here) {
    const Squad *squad = &night->model->squad;
    Set man = night->man, wolf = night->wolf;
    Lanes gun = gun_of(night, man, ~is(night->after_shot, SQUAD_GO)), rep = rep_of(night, man);
    Mask fires = here;
    if (goes_outdoors(night))
        fires &= some(in_range(night, man, wolf, look_up(&squad->gun_range, gun)));
    TELL(here & ~fires, "    %s is out of range.", WOLF(wolf));
    Volley volley = {only(fires, look_up(&squad->gun_dice, gun)), look_up(&squad->gun_shots, gun)};
    if (night->model->plan.spreads_fire)
        volley = shoot_at_others(night, fires, volley);

    Lanes score = score_to_hit(night, man, wolf), hits = {0};
    Handful dice = {0};
    for (int i = 0; i < squad->most_gun_dice; i++) {
        Mask rolls = over(volley.dice, i);
        Lanes die = die_in_turn(&night->trials.dice, &dice, i, rolls);
        update(rolls & at_least(die, score - rep), hits, hits + 1);
        update(rolls & is(die, 1), volley.ones, volley.ones + 1);
    }
    hits = lower_of(hits, volley.shots);
    Set emptied = only(over(volley.ones, 1), man);
    night->loaded[0] &= ~only(under(gun, MAX_SQUAD), emptied);
    night->loaded[1] &= ~only(at_least(gun, MAX_SQUAD), emptied);
    TELL(fires, "    %s %s the %s at %s%s: %s + Rep %d, needing %d: %d hit%s.%s", WHO(man),
         night->snap_fire ? "snap fires" : "fires", night->model->names.guns[gun], WOLF(wolf),
         wolf & night->at_opening       ? " (in cover)"
         : wolf & night->wolves_stunned ? " (prone)"
                                        : "",
         rolled(), rep, score, hits, hits == 1 ? "" : "s", emptied ? " Out of ammunition." : "");

    Lanes impact = look_up(&squad->gun_impact, gun);
    if (any(over(hits, 0)))
        roll_damage(night, over(hits, 0), wolf, hits, impact, BY_GUNFIRE);
    for (Set hit = volley.others_hit; night->model->plan.spreads_fire && any(some(hit));
         hit &= hit - 1)
        hit_once(night, first_of(hit), impact, BY_GUNFIRE);
    carry_on(night, here, night->after_shot);
}
