// The moments and facts of a night, for those who write effects. The enums follow vocabulary.c.
#pragma once

#include "effects/vocabulary.h"

enum {
    AT_IN_SIGHT,
    AT_FOCUS,
    AT_BEING_CHARGED,
    AT_WANTING_TO_CHARGE,
    AT_FAST_MOVE,
    AT_RALLY,
    AT_LEADER_LOST,
    AT_MAN_DOWN,
    AT_KNOCK_DOWN,
    AT_RETIRE,
    AT_OUT_OF_FIGHT,
    AT_BARRICADE,
    AT_HOTWIRE,
    AT_THROW,
    AT_SHOOTING,
    AT_DAMAGE,
    AT_MELEE,
    AT_WOUNDED,
    AT_FALLING,
    AT_HOUR_START,
    MOMENT_COUNT,
    REACTION_COUNT = AT_KNOCK_DOWN,
    // The tests that the sheet marks (Ldr), a bit each.
    LEADERS_TESTS = 1 << AT_BEING_CHARGED | 1 << AT_WANTING_TO_CHARGE | 1 << AT_FAST_MOVE,
};

// The results of `damage` and `wounded`, from the least to the worst.
enum {
    NO_WOUND,
    WOUND_KNOCKS_DOWN,
    WOUND_STUNS,
    WOUND_DRIVES_OFF,
    WOUND_PUTS_OUT,
    WOUND_KILLS,
    WOUND_RESULTS
};

enum {
    IS_SQUADDIE,
    IS_WEREWOLF,
    IS_LEADER,
    IS_ALPHA,
    HAS_REP,
    IS_ARMED,
    IS_ALONE,
    IS_HALF_GONE,
    HAS_REGENERATED,
    IS_STUNNED,
    IS_RETIRED,
    IS_DAZZLED,
    IS_CARRYING,
    IS_IN_COVER,
    IS_CONCEALED,
    HAS_MOVED_FAST,
    IS_IN_MELEE,
    IS_OUTNUMBERED,
    IS_CHARGING,
    IS_BEING_CHARGED,
    IS_SNAP_FIRING,
    IS_GUNFIRE,
    IS_FIRE,
    IS_OUTDOORS,
    IS_IN_ROOM,
    IS_IN_HOUR,
    IS_FROM_HOUR,
};

// After the moments come the keys of an attribute that name a rule of their own.
extern const Setting night_moments[];
extern const Vocabulary night_vocabulary;
