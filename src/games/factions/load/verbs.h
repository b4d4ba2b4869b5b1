// Factions' moments, facts and verbs, as the rules read them. vocabulary.c has their words.
#pragma once

#include "effects/effects.h"
#include "geometry/shapes.h"

typedef enum {
    STRENGTH,
    PERCEPTION,
    ENDURANCE,
    CHARISMA,
    INTELLIGENCE,
    AGILITY,
    LUCK,
    STAT_COUNT
} Stat;

enum {
    AT_ALL_TIMES,
    AT_SHOOTING,
    AT_BRAWL,
    AT_DAMAGE,
    AT_CRITICAL,
    AT_WOUNDED,
    AT_CONFUSION,
    AT_FALL,
    AT_MOVE,
    AT_ROUND_START,
    AT_DOSE,
    MOMENT_COUNT
};

// The first ones are facts of an attack, which holds them as bits.
enum {
    MELEE_USED, // and so on, by WeaponType
    PISTOL_USED,
    RIFLE_USED,
    HEAVY_USED,
    GRENADE_USED,
    MAKESHIFT_USED,
    PERCEPTION_TESTED,
    AIMED,
    CLOSE,
    BEYOND_RANGE,
    CHARGING,
    IN_COVER, // the attack's bit is about its target
    ATTACK_FACTS,
    IN_MELEE = ATTACK_FACTS,
    OUTNUMBERED,
    HAS_MOVED,
    HARMED,
    AT_HARM_LIMIT,
    INJURED,
    IS_EXHAUSTED,
    IRRADIATED,
    IS_LEADER,
    IS_CHAMPION,
    HALF_GONE,
    WITHIN_INCHES,
    FROM_ROUND,
    FACT_COUNT
};

// The verbs of `always`. They follow one for each Stat.
enum {
    MORE_CONTROL_AREA = STAT_COUNT,
    MORE_HARM_LIMIT,
    MORE_PATCH_UP,
    NO_RADIATION,
    NO_FATIGUE,
    NO_CHEMS,
    NEVER_CONFUSED,
    CAUSES_NO_CONFUSION,
    LENDS_INTELLIGENCE,
    ORDERED_FROM_AFAR,
    LEAVES_MELEE,
    PASSES_ENEMIES,
    MORE_RANGE,
    MORE_AREA,
    SWEEPS,
    FAST,
    SLOW,
    CQB,
    ONE_AND_DONE,
    IRRADIATES,
    CANNOT_SHOOT,
    CANNOT_BRAWL,
    STANDING_VERBS
};

typedef enum { ONCE, PER_X, PER_HARM, PER_OTHER_HARM, PER_INJURY, PER_EXTRA_ENEMY } Per;

// The worst that an attack does.
typedef enum { DOES_NOTHING, HARMS, INJURES, INCAPACITATES, RESULT_COUNT } AttackResult;
enum { TEST_PASSED, TEST_FAILED };

// When in an attack an effect does its work.
typedef enum { ON_THE_POOL, BEFORE_THE_TABLE, AFTER_THE_TABLE, ON_THE_RESULT } Stage;

// What Factions adds to an Effect, at the same place in its list. Lengths are in inches.
typedef struct {
    int moment;
    Stage stage;
    Bits needed_facts, forbidden_facts; // of the attack
    bool is_simple;                     // it holds for its bearer whenever those facts allow
    bool does_more;                     // than gain, lose and ignore
    int use_slot;
    Per per;

    // The target rolls against one of its statistics: a die each time over, or else a test.
    bool rolls_each;
    int resist_dice;
    Stat against;
    Bits on_results; // or 0 for any

    int bonus_dice, luck, bonus_needs_strength;
    int damage, endurance, harm, injuries, fatigue;
    bool excess_injures, hits_target, lasts_a_turn;
    int flush_out, push, around, harm_to_friend, inches;
    int standing[STANDING_VERBS];
} Verbs;
