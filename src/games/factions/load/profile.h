// A model and its weapons. Lengths are in inches.
#pragma once

#include "games/factions/load/verbs.h"

enum {
    D10 = 10,
    MAX_STAT = 10,
    MAX_HEALTH = 6,
    MAX_HARM = 6,
    MAX_X = 10, // of an attribute
    MAX_RANGE = 60,
    MAX_WEAPON_DICE = 10,
    MAX_CARRIED = 4,
    EXHAUSTED = 2, // Fatigue
};

typedef enum { GRUNT, CHAMPION, LEADER, COMPANION, RANK_COUNT } Rank;
typedef enum { MELEE_WEAPON, PISTOL, RIFLE, HEAVY_WEAPON, GRENADE } WeaponType;
typedef enum { FATE_INCAPACITATED, FATE_FLED, FATE_ON_TABLE, FATE_COUNT } Fate;

typedef struct {
    int8_t harm, injuries, fatigue;
} Wounds;

// The attributes that a list gives to a model or a weapon.
typedef struct {
    AttributeBits has;
    int8_t x[MAX_IN_PLAY];
} Holdings;

// What the game so far has done to a model's attributes.
typedef struct {
    AttributeBits gained, lost, for_the_turn, for_the_round;
    uint8_t uses_spent[MAX_WITH_USES];
} Changes;

// All the attributes of a model, or of a model with one weapon, and at each moment the effects that
// might then hold for it: its own, and any that others lend.
typedef struct {
    AttributeBits has;
    bool is_plain; // it is as listed, and in an attack its effects read only the attack's own facts
    uint8_t first[MOMENT_COUNT + 1], places[MAX_EFFECTS];
} Kit;

// In both of these, rules/kits.h works out the second part from the first.
typedef struct {
    WeaponType type;
    Stat stat;
    int dice, printed_range;
    int reinforcements, reinforces; // how many, of which class
    bool is_blade;                  // the Makeshift Weapon, under the name of a Bladed one
    int row;                        // in the tables by weapon
    Bits facts;                     // of every attack with it
    const char *name;
    Holdings own;

    int range, area;
    bool sweeps, cqb, fast, slow, irradiate, one_and_done;
    bool is_usable, can_aim, is_better_close;
    Kit kit;
} Weapon;

typedef struct {
    int printed_stats[STAT_COUNT], health;
    Rank rank;
    int class, rating;
    int listed, entry; // its place among the scenario's models, and that of the first just like it
    const char *name;
    Holdings own;
    Changes changes;
    // How it starts the game. Unless it is placed, its player deploys it.
    Fate start_fate;
    Wounds start_wounds;
    bool is_placed;
    Point start;

    int stats[STAT_COUNT], harm_limit;
    int standing[STANDING_VERBS];
    Kit kit;

    int weapon_count;
    Weapon weapons[MAX_CARRIED + 1]; // one of them is always for melee
} Profile;
