// The Shooting and Shooting Damage tables.
#pragma once

#include "games/encounter/rules/stars.h"

// Whom a volley is aimed at: one shot each at `fresh` in list order, then at `repeated`. Shots left
// over go on the first target.
typedef struct {
    Set first, fresh, repeated;
} Aim;

INLINE Aim aim_at(Set target) {
    return (Aim){target, target, SET(0)};
}

// Returns the dice passed, at most two.
INLINE Lanes take_shooting_test(Fight *fight, Handful dice, Mask when, Set firer, Lanes rep) {
    Mask slow = has(fight->still_slow, firer), crack = when & has(fight->with[CRACK_SHOT], firer);
    fight->still_slow &= ~only(when, firer);
    fight->has_fired |= only(when, firer);
    rep = to_pass(fight, choose(slow, rep - 1, rep));
    Lanes passed = lower_of(add_pass(pass_two(&dice, when, rep), &dice, crack, rep), 2);
    Mask effort = spend_effort(fight, when, firer);
    passed = add_effort_die(fight, effort, passed, rep);
    TELL(when, "    Shooting %s against %d%s%s%s: pass %d.", rolled(), rep,
         slow ? ", Slow to React" : "", crack ? ", Crack Shot" : "",
         effort ? ", Extraordinary Effort" : "", passed);
    return passed;
}

// Pass 2 hits every target. Pass 1 hits only a first target in the open, and not for the untrained
// or for someone who is being charged.
INLINE Set targets_hit(const Fight *fight, Set firer, Aim aim, Lanes passed, Mask charged) {
    Mask just_hits = is(passed, 1) & ~charged & lacks(fight->untrained, firer);
    return choose(is(passed, 2), aim.fresh | aim.repeated,
                  only(just_hits, aim.first & ~fight->in_cover));
}

// The damage dice of one volley, of which each target suffers its worst.
typedef struct {
    Set hit, out_once, out_twice, dead;
} Damage;

INLINE void add_damage_die(const Fight *fight, Damage *damage, Set target, Lanes die) {
    Set out = only(at_least(die, rep_of(fight, target)), target);
    damage->hit |= target;
    damage->out_twice |= damage->out_once & out;
    damage->out_once |= out;
    damage->dead |= only(is(die, 6), target);
    TELL(some(target), "    Damage to %s %s against Rep %d.", who(fight, target), rolled(),
         rep_of(fight, target));
}

// Resilient turns one Out of the Fight die into Duck Back, once an encounter.
INLINE void suffer_damage(Fight *fight, const Damage *damage) {
    Set saved = damage->out_once & ~damage->out_twice & ~damage->dead & fight->still_resilient;
    Set out = damage->out_once & ~saved & ~damage->dead;
    fight->still_resilient &= ~saved;
    TELL(some(saved), "    Resilient saves %s.", who(fight, saved));
    Harm harm =
        after_star_power(fight, (Harm){damage->dead, out, damage->hit & ~out & ~damage->dead});
    duck_back(fight, harm.hurt);
    strike_down(fight, harm.out, harm.dead);
    TELL(some(harm.hurt), "    Duck Back: %s.", who(fight, harm.hurt));
    TELL(some(harm.out), "    Out of the Fight: %s.", who(fight, harm.out));
    TELL(some(harm.dead), "    Obviously Dead: %s.", who(fight, harm.dead));
}

// A die for every shot that was aimed at a target who was hit.
INLINE void roll_damage(Fight *fight, Handful dice, Aim aim, Set hit, Lanes shots) {
    Damage damage = {0};
    Set targets = aim.fresh | aim.repeated;
    Roll roll = {&fight->trials.dice, dice, shots, fight->rules->most_targets};
    FOR_EACH_DIE (i, roll) {
        Set target = only(over(roll.left, i), or_else(first_of(targets), aim.first) & hit);
        targets &= targets - 1;
        add_damage_die(fight, &damage, target, next_die(&roll.handful, some(target)));
    }
    suffer_damage(fight, &damage);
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
