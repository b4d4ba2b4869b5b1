// The Dice Pool of an attack, and what Damage does. Play rolls these rules and exact.c works out
// their odds, so neither has a copy of its own.
#pragma once

#include "games/factions/load/profile.h"

enum { D10 = 10, MAX_POOL = 30 };

typedef struct {
    int harm_limit;
    bool pierce_lowers_doubling, maim_can_injure, poison_injures_once;
} DamageRules;

// The dice of a test that are still to be rolled, and what earlier ones have given.
typedef struct {
    int stat, plain, lucky;
    int hits;
    bool critical;
} Pool;

// What an attack has going for it.
typedef struct {
    int harm;    // on the target
    int helpers; // supporters, or friends in the Brawl
    int chem_dice, chem_perception;
    bool wholly_visible, aimed, within_half_range, beyond_range, moved_into_contact;
} Situation;

// Whoever is attacked. Its Endurance is what Radiation leaves.
typedef struct {
    int endurance, agility, intelligence, luck, health;
    Wounds wounds;
} Victim;

static inline int lesser(int a, int b) {
    return a < b ? a : b;
}

static inline int greater(int a, int b) {
    return a > b ? a : b;
}

// How many faces of a die are Hits.
static inline int hitting_faces(int stat) {
    return lesser(stat, D10 - 1);
}

static inline Pool make_pool(int dice, int stat, int luck) {
    dice = lesser(dice, MAX_POOL);
    int lucky = lesser(luck, dice);
    return (Pool){stat, dice - lucky, lucky};
}

static inline bool takes_bonus_dice(const Profile *attacker, const Weapon *weapon,
                                    bool beyond_range) {
    return !beyond_range && !weapon->area && attacker->stats[STRENGTH] >= weapon->unwieldy;
}

static inline int bonus_dice(const Weapon *weapon, const Situation *situation) {
    int dice = situation->harm + situation->helpers + situation->chem_dice +
               (situation->aimed ? weapon->aim : 0);
    if (weapon->type == MELEE_WEAPON)
        return dice + (situation->moved_into_contact ? 1 + weapon->wind_up : 0);
    return dice + situation->wholly_visible + (situation->within_half_range ? weapon->storm : 0);
}

static inline Pool attack_pool(const Profile *attacker, const Weapon *weapon,
                               const Situation *situation) {
    int dice = weapon->dice, stat = attacker->stats[weapon->stat];
    if (takes_bonus_dice(attacker, weapon, situation->beyond_range))
        dice += bonus_dice(weapon, situation);
    if (weapon->type != MELEE_WEAPON && weapon->stat == PERCEPTION)
        stat = lesser(stat + situation->chem_perception, MAX_STAT);
    return make_pool(dice, stat, situation->beyond_range ? 0 : attacker->stats[LUCK]);
}

static inline Victim victim_of(const Profile *profile, Wounds wounds, int radiation) {
    const int *stats = profile->stats;
    return (Victim){greater(stats[ENDURANCE] - radiation, 1),
                    stats[AGILITY],
                    stats[INTELLIGENCE],
                    stats[LUCK],
                    profile->health,
                    wounds};
}

static inline bool is_incapacitated(const Victim *victim) {
    return victim->wounds.injuries >= victim->health;
}

static inline void suffer_injuries(Victim *victim, int injuries) {
    victim->wounds.injuries = lesser(victim->wounds.injuries + injuries, victim->health);
}

// Returns the Excess Harm.
static inline int suffer_harm(const DamageRules *rules, Victim *victim, int harm) {
    int total = victim->wounds.harm + harm;
    victim->wounds.harm = lesser(total, rules->harm_limit);
    return total - victim->wounds.harm;
}

// The Damage table. `damage` is at least 1.
static inline void suffer_damage(const DamageRules *rules, Victim *victim, int damage,
                                 bool pierced) {
    int endurance = greater(victim->endurance - pierced, 1);
    int excess = suffer_harm(rules, victim, 1);
    if (damage >= 2 * (rules->pierce_lowers_doubling ? endurance : victim->endurance))
        suffer_injuries(victim, victim->health);
    else if (damage >= endurance || excess)
        suffer_injuries(victim, 1);
}

// The least Damage that the table makes an Incapacitation.
static inline int lethal_damage(const DamageRules *rules, const Victim *victim, bool pierced) {
    for (int damage = 1;; damage++) {
        Victim after = *victim;
        suffer_damage(rules, &after, damage, pierced);
        if (is_incapacitated(&after))
            return damage;
    }
}

// Ignite, Poison and Suppress roll X dice, and count those higher than this.
static inline int resistance(const Victim *victim, Critical critical) {
    return critical == IGNITE   ? victim->agility
           : critical == POISON ? victim->endurance
                                : victim->intelligence;
}

static inline Pool meltdown_pool(const Victim *victim) {
    return make_pool(2, victim->endurance, victim->luck);
}

// The critical effects that follow the Damage. `count` is of the dice that were higher than the
// victim's resistance, or of its Hits against Meltdown.
static inline void suffer_critical(const DamageRules *rules, Victim *victim, Critical critical,
                                   int count) {
    if (critical == MAIM) {
        int excess = suffer_harm(rules, victim, 1);
        suffer_injuries(victim, rules->maim_can_injure ? excess : 0);
    } else if (critical == POISON) {
        int excess = suffer_harm(rules, victim, count);
        suffer_injuries(victim, rules->poison_injures_once ? lesser(excess, 1) : excess);
    } else if (critical == SUPPRESS) {
        victim->wounds.fatigue = lesser(victim->wounds.fatigue + count, EXHAUSTED);
    } else if (critical == MELTDOWN) {
        suffer_injuries(victim, count < victim->wounds.harm);
    }
}
