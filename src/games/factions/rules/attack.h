// The arithmetic of a Dice Pool and of Damage, with the effects that bear on them. Play rolls these
// steps and exact.c works out their odds, so neither has a copy of its own.
#pragma once

#include "games/factions/load/factions.h"

enum { MAX_POOL = 30, MAX_DAMAGE = 60 };
enum {
    NO_BONUS_DICE = 1,
    NO_LUCK_DICE = 2,
    NO_MORE_CHANGES = 4,
    UNLUCKY = NO_BONUS_DICE | NO_LUCK_DICE
};

// The dice of a test that are still to be rolled, and what earlier ones have given.
typedef struct {
    int8_t dice, luck; // so many of the dice are Luck dice
    int8_t stat, bonus;
    uint8_t denied, rerolls; // NO_ bits, and a bit for each Reroll
    int8_t hits;
    bool critical;
} Pool;

// Whoever is attacked, before the attack. Its Endurance is what Radiation leaves.
typedef struct {
    int8_t endurance, luck, health, harm_limit, harm, injuries;
    bool is_tireless, unused;
} Victim;

// An effect that holds now.
typedef struct {
    uint8_t place;
    int8_t times;   // from `per`
    int8_t against; // the statistic that it reads: the attacker's Strength, or the target's own
    int8_t unused;
} Step;

typedef struct {
    int count;
    Step at[MAX_EFFECTS];
} Steps;

// All that the result of an attack on one target depends on, but for the dice. Its parts have no
// padding, so that their bytes can key a memo.
typedef struct {
    Pool pool;
    Victim victim;
    Steps steps;
} Strike;

// An attack on one target as it stands between steps. Its Fatigue is what has been added.
typedef struct {
    int8_t damage, endurance;
    bool critical;
    Wounds wounds;
} Blow;

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

static inline int greater(int a, int b) {
    return a > b ? a : b;
}

static inline int8_t small(int number) {
    return (int8_t)clamped(number, -MAX_DAMAGE, MAX_DAMAGE);
}

// How many faces of a die are Hits.
static inline int hitting_faces(int stat) {
    return lesser(stat, D10 - 1);
}

static inline void change_pool(const Factions *rules, Step step, Pool *pool) {
    const Effect *effect = &rules->effects.list[step.place];
    const Verbs *verbs = &rules->verbs[step.place];
    pool->dice = small(pool->dice + step.times * effect->dice);
    pool->stat = small(pool->stat + step.times * effect->rep);
    pool->bonus = small(pool->bonus + step.times * verbs->bonus_dice);
    pool->luck = small(pool->luck + step.times * verbs->luck);
    pool->rerolls |= effect->reroll ? bit(effect->reroll) : 0;
    if (step.against < step.times * verbs->bonus_needs_strength)
        pool->denied |= NO_BONUS_DICE;
}

// Whether a step did nothing to the pool that it helped to make.
static inline bool is_wasted(const Factions *rules, Step step, Pool pool) {
    const Effect *effect = &rules->effects.list[step.place];
    const Verbs *verbs = &rules->verbs[step.place];
    return !effect->has_numbers && !effect->reroll && !effect->ignore_count &&
           !effect->has_consequences && !(verbs->luck && !(pool.denied & NO_LUCK_DICE)) &&
           !(verbs->bonus_dice && !(pool.denied & NO_BONUS_DICE)) &&
           step.against >= step.times * verbs->bonus_needs_strength;
}

// Ready to roll. Bonus Dice join first, so they too may be Luck dice.
static inline Pool closed(Pool pool) {
    if (pool.denied & NO_MORE_CHANGES)
        return pool;
    int dice = clamped(pool.dice + (pool.denied & NO_BONUS_DICE ? 0 : pool.bonus), 1, MAX_POOL);
    int luck = pool.denied & NO_LUCK_DICE ? 0 : clamped(pool.luck, 0, lesser(dice, MAX_STAT));
    return (Pool){dice, luck, clamped(pool.stat, 1, MAX_STAT), 0, NO_MORE_CHANGES, pool.rerolls};
}

static inline Pool make_pool(int dice, int stat, int luck) {
    return closed((Pool){dice, luck, stat});
}

static inline Blow start_blow(const Victim *victim, int hits, bool critical) {
    return (Blow){hits, victim->endurance, critical, {victim->harm, victim->injuries}};
}

static inline Wounds wounds_after(Wounds before, const Blow *blow) {
    return (Wounds){blow->wounds.harm, blow->wounds.injuries,
                    clamped(before.fatigue + blow->wounds.fatigue, 0, EXHAUSTED)};
}

static inline AttackResult result_of(const Victim *victim, const Blow *blow) {
    return blow->wounds.injuries >= victim->health    ? INCAPACITATES
           : blow->wounds.injuries > victim->injuries ? INJURES
           : blow->wounds.harm > victim->harm         ? HARMS
                                                      : DOES_NOTHING;
}

static inline void suffer_injuries(const Victim *victim, Blow *blow, int injuries) {
    blow->wounds.injuries = clamped(blow->wounds.injuries + injuries, 0, victim->health);
}

// Returns the Excess Harm.
static inline int suffer_harm(const Victim *victim, Blow *blow, int harm) {
    int total = greater(blow->wounds.harm + harm, 0);
    blow->wounds.harm = lesser(total, greater(victim->harm_limit, blow->wounds.harm));
    return total - blow->wounds.harm;
}

// The Damage table.
static inline void suffer_damage(const DamageRules *rules, const Victim *victim, Blow *blow,
                                 int damage, int endurance) {
    if (damage <= 0)
        return;
    int doubled = rules->pierce_lowers_doubling ? endurance : greater(endurance, victim->endurance);
    int excess = suffer_harm(victim, blow, rules->harm);
    if (damage >= rules->incapacitating_multiple * doubled)
        suffer_injuries(victim, blow, victim->health);
    else if (damage >= endurance || excess)
        suffer_injuries(victim, blow, rules->injuries);
}

// The blow's Damage, less any beyond the least that would incapacitate.
static inline int useful_damage(const DamageRules *rules, const Victim *victim, Blow blow) {
    for (int damage = 1; damage < blow.damage; damage++) {
        Blow after = blow;
        suffer_damage(rules, victim, &after, damage, blow.endurance);
        if (result_of(victim, &after) == INCAPACITATES)
            return damage;
    }
    return greater(blow.damage, 0);
}

// What an effect's `change` makes of a result.
static inline int changed(const Effect *effect, int result) {
    for (int i = 0; i < effect->change_count; i++)
        if (effect->changes[i].from == result)
            return effect->changes[i].to;
    return result;
}

// Whether a step has anything to do in this stage, if its dice allow.
static inline bool is_due(const Factions *rules, const Victim *victim, const Blow *blow, Step step,
                          Stage stage) {
    const Verbs *verbs = &rules->verbs[step.place];
    if (verbs->stage != stage || (verbs->moment == AT_CRITICAL && !blow->critical))
        return false;
    AttackResult result = result_of(victim, blow);
    if (verbs->on_results && !(verbs->on_results & bit(result)))
        return false;
    if (stage == ON_THE_RESULT)
        return changed(&rules->effects.list[step.place], result) != (int)result;
    return result != INCAPACITATES || verbs->on_results;
}

// The test of `resist`, which needs as many Hits as the victim has Harm.
static inline Pool resisting_pool(const Factions *rules, const Victim *victim, Step step) {
    return make_pool(rules->verbs[step.place].resist_dice, step.against, victim->luck);
}

static inline void suffer_wounds(const DamageRules *rules, const Verbs *verbs, int times,
                                 const Victim *victim, Blow *blow) {
    int excess = suffer_harm(victim, blow, times * verbs->harm);
    if (verbs->excess_injures)
        excess = rules->poison_injures_once ? lesser(excess, 1) : excess;
    else
        excess = rules->maim_can_injure ? excess : 0;
    suffer_injuries(victim, blow, excess + times * verbs->injuries);
    if (verbs->fatigue < 0 || !victim->is_tireless)
        blow->wounds.fatigue =
            clamped(blow->wounds.fatigue + times * verbs->fatigue, -EXHAUSTED, EXHAUSTED);
}

static inline void force_result(const Victim *victim, Blow *blow, AttackResult result) {
    if (result == DOES_NOTHING)
        blow->wounds = (Wounds){victim->harm};
    else if (blow->wounds.harm <= victim->harm)
        suffer_harm(victim, blow, 1);
    blow->wounds.injuries =
        result == INCAPACITATES ? victim->health : victim->injuries + (result == INJURES);
}

// A step that is due, and that its dice have let work so many times.
static inline void take_step(const Factions *rules, const Victim *victim, Blow *blow, Step step,
                             int times) {
    const Verbs *verbs = &rules->verbs[step.place];
    if (verbs->stage == BEFORE_THE_TABLE) {
        blow->damage = small(blow->damage + times * verbs->damage);
        blow->endurance = clamped(blow->endurance + times * verbs->endurance, 1, 2 * MAX_STAT);
    } else if (verbs->stage == AFTER_THE_TABLE) {
        suffer_wounds(&rules->damage, verbs, times, victim, blow);
    } else {
        force_result(
            victim, blow,
            (AttackResult)changed(&rules->effects.list[step.place], result_of(victim, blow)));
    }
    if (verbs->hits_target)
        suffer_damage(&rules->damage, victim, blow, rules->damage.hit, victim->endurance);
}
