// The Shooting Damage table, and what follows any wound.
#pragma once

#include "games/encounter/rules/facts.h"
#include "games/encounter/rules/stars.h"

// A figure may be in several of the sets. It suffers the worst.
INLINE Harm read_damage(const Fight *fight, Set target, Lanes score, Lanes rep) {
    return (Harm){only(at_least(score, fight->rules->tables.dead_on), target),
                  only(at_least(score, rep), target), target};
}

INLINE Harm worst_of(Harm harm) {
    return (Harm){harm.dead, harm.out & ~harm.dead, harm.hurt & ~harm.out & ~harm.dead};
}

// The `wounded` moment, for each of some dice or rounds, whose victims are on one side.
INLINE void take_wounds(Situation situation, Set cause, const Set *victims, Harm *harms,
                        int count) {
    if (!seldom(has_effects(situation.fight->effects.effects, AT_WOUNDED)))
        return;
    Set everyone = {0};
    for (int i = 0; i < count; i++)
        everyone |= victims[i];
    Moment wounded = moment_of(situation, AT_WOUNDED, everyone, cause);
    if (ONLY_QUICK && !may_be_affected(&wounded))
        return;
    Set results[HANDFUL][MAX_RESULTS];
    for (int i = 0; i < count; i++) {
        Harm harm = worst_of(harms[i]);
        results[i][DEAD] = harm.dead;
        results[i][OUT_OF_FIGHT] = harm.out;
        results[i][DUCK_BACK] = harm.hurt;
        results[i][UNHARMED] = victims[i] & ~(harm.dead | harm.out | harm.hurt);
    }
    if (ONLY_QUICK)
        change_quickly(&wounded, results, count);
    for (int i = 0; i < count; i++) {
        wounded.self.figures = victims[i];
        if (!ONLY_QUICK && any(some(victims[i])))
            pass_through(&wounded, results[i]);
        harms[i] = (Harm){results[i][DEAD], results[i][OUT_OF_FIGHT], results[i][DUCK_BACK]};
    }
}

INLINE Harm take_wound(Situation situation, Set victim, Set cause, Harm harm) {
    take_wounds(situation, cause, &victim, &harm, 1);
    return harm;
}

// The `falls` moment, for each of these.
INLINE void let_fall(Situation situation, Set fallen, Set cause) {
#ifdef LANES_TELLER
    for (Set left = fallen; left; left &= left - 1)
        EVENT(ALL_LANES, FELL, side_holding(situation.fight, first_of(left)), __builtin_ctz(left),
              (int)situation.attack, cause ? __builtin_ctz(cause) : -1);
#endif
    if (seldom(has_effects(situation.fight->effects.effects, AT_FALLING)) && any(some(fallen)))
        pass_each_through(moment_of(situation, AT_FALLING, fallen, cause), NULL);
}

// The `damage` moment, for a die that is rolled already. `modifier` is the table's own.
APART Harm damage_with_effects(const Moment *moment, Lanes die, int modifier) {
    Fight *fight = moment->situation.fight;
    Set firer = moment->self.figures, target = moment->other.figures;
    Numbers effects = start_effects(moment);
    Lanes rep = rep_of(fight, target) + effects.rep, bonus = effects.score + (Lane)modifier;
    Lanes count = only(some(target), dice_to_roll(effects.dice + 1));
    for (int i = 1; seldom(any(over(count, i))); i++)
        update(over(count, i), die, higher_of(die, roll_die(&fight->trials.dice, over(count, i))));
    TELL(some(target), "    Damage to %s %s%s against Rep %d%s.", who(fight, target), rolled(),
         bonus ? TOLD_AS(" %+d", (int16_t)bonus) : "", (int16_t)rep, effects_noted());
    Harm harm = worst_of(read_damage(fight, target, die + bonus, rep));
    if (!summary_of(moment)->acts_after_roll)
        return harm;

    FOR_EACH_EFFECT_AT (effect, moment) {
        Mask rerolls = use_reroll(moment, effect, some(harm.hurt), some(harm.out | harm.dead));
        if (!any(rerolls))
            continue;
        update(rerolls, die, roll_die(&fight->trials.dice, rerolls));
        TELL(rerolls, "    %s: %s rerolls %s.", title_of(effects_at(moment), effect),
             who(fight, firer), rolled());
        harm = worst_of(read_damage(fight, target, die + bonus, rep));
    }
    // The moment is the firer's, so its results are held under the firer.
    Set results[WOUND_RESULTS] = {only(some(harm.dead), firer), only(some(harm.out), firer),
                                  only(some(harm.hurt), firer)};
    change_results(moment, results);
    close_moment(moment);
    return (Harm){only(some(results[DEAD]), target), only(some(results[OUT_OF_FIGHT]), target),
                  only(some(results[DUCK_BACK]), target)};
}

INLINE Harm read_bare_die(const Fight *fight, Set target, Lanes die, int modifier) {
    TELL(some(target), "    Damage to %s %s%s against Rep %d.", who(fight, target), rolled(),
         modifier ? TOLD_AS(" %+d", modifier) : "", rep_of(fight, target));
    return read_damage(fight, target, die + (Lane)modifier, rep_of(fight, target));
}

// A damage die, with the firer's effects but not yet the target's.
INLINE Harm read_damage_die(Situation shot, Set target, Lanes die, int modifier) {
    if (!seldom(has_effects(shot.fight->effects.effects, AT_DAMAGE)))
        return read_bare_die(shot.fight, target, die, modifier);
    Moment damage = moment_of(shot, AT_DAMAGE, only(some(target), shot.attacker), target);
    return any(some(target)) ? damage_with_effects(&damage, die, modifier) : (Harm){0};
}

INLINE Harm either_of(Harm a, Harm b) {
    return (Harm){a.dead | b.dead, a.out | b.out, a.hurt | b.hurt};
}

// Adds one damage die to those of a volley.
INLINE void add_damage_die(Situation shot, Harm *volley, Set target, Lanes die, int modifier) {
    *volley = either_of(*volley, take_wound(shot, target, shot.attacker,
                                            read_damage_die(shot, target, die, modifier)));
}

// The same for a handful of dice in a quick build, where the firer's effects are the same for each.
INLINE void add_damage_quickly(Situation shot, Harm *volley, const Set targets[HANDFUL],
                               Lanes dice[HANDFUL]) {
    Fight *fight = shot.fight;
    Moment damage = moment_of(shot, AT_DAMAGE, shot.attacker, SET(0));
    FOR_EACH_EFFECT_AT (effect, &damage) {
        Set firer = quickly_holding(&damage, effect);
#pragma GCC unroll 3
        for (int i = 0; i < HANDFUL; i++) {
            dice[i] += only(some(firer), effect->score);
            count_effect(&fight->effects, effect, only(some(targets[i]), firer));
        }
    }
    Harm harms[HANDFUL];
#pragma GCC unroll 3
    for (int i = 0; i < HANDFUL; i++)
        harms[i] = read_bare_die(fight, targets[i], dice[i], 0);
    take_wounds(shot, shot.attacker, targets, harms, HANDFUL);
    *volley = either_of(either_of(*volley, harms[0]), either_of(harms[1], harms[2]));
}

// Each target suffers the worst of its dice.
INLINE void suffer_damage(Situation situation, Set cause, Harm dice) {
    Fight *fight = situation.fight;
    Harm harm = after_star_power(fight, worst_of(dice));
    duck_back(fight, harm.hurt);
    strike_down(fight, harm.out, harm.dead);
    TELL(some(harm.hurt), "    Duck Back: %s.", who(fight, harm.hurt));
    TELL(some(harm.out), "    Out of the Fight: %s.", who(fight, harm.out));
    TELL(some(harm.dead), "    Obviously Dead: %s.", who(fight, harm.dead));
    let_fall(situation, harm.out | harm.dead, cause);
}

// Such a hit has no shooter, so nobody is opposite its wound.
APART void deal_waiting_hits(Fight *fight) {
    FOR_EACH_HIT (hit, &fight->effects) {
        Set victim = hit->victim & on_board(fight);
        Harm harm = read_bare_die(fight, victim, roll_die(&fight->trials.dice, some(victim)), 0);
        suffer_damage(at_peace(fight), hit->cause,
                      take_wound(at_peace(fight), victim, SET(0), harm));
    }
    forget_hits(&fight->effects);
}

// Deals the hits that effects have called for. It follows each table, once that is read. Returns
// whether anyone may have fallen or ducked.
INLINE bool deal_hits(Fight *fight) {
    if (!seldom(fight->effects.effects->has_hits) || !any(over(fight->effects.hit_count, 0)))
        return false;
    deal_waiting_hits(fight);
    return true;
}
