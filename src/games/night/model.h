// A night as its rules read it. Squaddies, werewolves, rooms and openings are each numbered in
// list order, and every set has one bit a member.
#pragma once

#include "lanes/table.h"

#include <stdbool.h>

enum {
    MAX_SQUAD = 8,
    MAX_PACK = 16, // counting squaddies who may turn
    MAX_ROOMS = 14,
    MAX_OPENINGS = 16,
    MAX_HOURS = 16,
    MAX_GUNS = 2,
    REP_PLANES = 3,
};

typedef enum {
    STAR,
    LEADER,
    RIGHT_PLACE_RIGHT_TIME,
    BRAWLER,
    LUCKY,
    BITTEN,
    ATTRIBUTE_COUNT
} Attribute;
typedef enum { GUN, BLADE } WeaponKind;

enum { SURVIVED, ESCAPED, WIPED_OUT, UNRESOLVED };
enum { READY, RETIRED, STUNNED, OUT_OF_FIGHT, DEAD, TURNED, GOT_AWAY, STATE_COUNT };

// What is summed at the end of an hour. Slot READY counts nights, as the ready are the rest.
enum { HOUR_NIGHTS = READY, HOUR_TESTS = STATE_COUNT, HOUR_FAILED, HOUR_WEREWOLVES, HOUR_VALUES };

typedef struct {
    int count;
    uint16_t with[ATTRIBUTE_COUNT], rep[REP_PLANES], has_gun[MAX_GUNS];
    uint16_t first_room[MAX_SQUAD];
    ByteTable melee_impact, turns_into; // by squaddie
    // By gun: squaddie + MAX_SQUAD * which of his guns.
    ByteTable gun_dice, gun_shots, gun_impact;
    int most_gun_dice, most_shots;
    int turns_at_rep;
} Squad;

typedef struct {
    int count;
    uint16_t at_dusk, alphas;
    ByteTable rep, impact;
    WordTable acting_on; // by activation die
} Pack;

typedef struct {
    int rooms, widest;               // the most steps between two rooms
    WordTable steps_from[MAX_ROOMS]; // [n] by room: the rooms exactly n steps away
    ByteTable opening_on;            // by 2d6 score
    WordTable room_behind;           // by opening
    ByteTable howl_opening;          // by room
} House;

typedef struct {
    WordTable post[MAX_SQUAD]; // by hour
} Plan;

typedef struct {
    bool six_always_fails, bitten_can_move, star_power, try_on_arrival, finish_off, single_roll;
    int max_turns;
} Rulings;

typedef struct {
    const char *squad[MAX_SQUAD], *guns[MAX_GUNS * MAX_SQUAD], *pack[MAX_PACK];
    const char *rooms[16], *openings[MAX_OPENINGS], *hours[MAX_HOURS], *dawn;
} Names;

// Where the rules count things in the cells.
typedef struct {
    int hours, endings; // by hour and HOUR_VALUES: hours played out, and nights that ended early
    int fates;          // by squaddie and state
    int turned;         // by squaddie and hour
    int losses, loss_numbers; // by side, loss, outcome, and so many numbers
    int wiped_out;            // by hour
} Cells;

typedef struct {
    Squad squad;
    Pack pack;
    House house;
    Plan plan;
    Rulings rulings;
    int hours;
    ByteTable most_werewolves; // by hour
    Cells cells;
    Names names;
} NightModel;
