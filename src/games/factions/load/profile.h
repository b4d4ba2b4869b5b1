// A model and its weapons, as the crew's roster has them. Lengths are in inches.
#pragma once

#include "geometry/shapes.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_STAT = 10,
    MAX_HEALTH = 6,
    MAX_HARM = 6,
    MAX_X = 6, // of a trait or a critical effect
    MAX_CARRIED = 4,
    EXHAUSTED = 2, // Fatigue
};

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

typedef enum { GRUNT, CHAMPION, LEADER, RANK_COUNT } Rank;
typedef enum { MELEE_WEAPON, PISTOL, RIFLE, HEAVY_WEAPON, GRENADE } WeaponType;

typedef enum {
    NO_CRITICAL,
    FLUSH_OUT,
    IGNITE,
    MAIM,
    MELTDOWN,
    PIERCE,
    POISON,
    SUPPRESS,
    CRITICAL_COUNT
} Critical;

// What a chem does.
typedef enum {
    RESIST_RADIATION,
    BONUS_DICE,
    CONTROL_AREA,
    RECOVER_HARM,
    BETTER_PERCEPTION,
    RECOVER_FATIGUE
} ChemKind;

// A trait that a weapon lacks is 0.
typedef struct {
    WeaponType type;
    Stat stat;
    int range, dice;
    int aim, area, storm, unwieldy, reinforcements;
    bool cqb, fast, slow, wind_up, bladed, irradiate, one_and_done;
    int reinforces; // a class
    Critical critical;
    int critical_x;
    int row; // in the tables by weapon
    const char *name;
} Weapon;

typedef struct {
    int harm, injuries, fatigue;
} Wounds;

typedef enum { FATE_INCAPACITATED, FATE_FLED, FATE_ON_TABLE, FATE_COUNT } Fate;

typedef struct {
    int stats[STAT_COUNT], health;
    Rank rank;
    int class, rating;
    int weapon_count;
    Weapon weapons[MAX_CARRIED + 1]; // one of them is always for melee

    // How it starts the game. Unless it is placed, its player deploys it.
    Fate start_fate;
    Wounds start_wounds;
    bool is_placed;
    Point start;

    const char *name;
} Profile;

// Whether this is the makeshift attack of a Bladed weapon, whose name it bears.
static inline bool is_blade(const Weapon *weapon) {
    return weapon->bladed && weapon->type == MELEE_WEAPON;
}
