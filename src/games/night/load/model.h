// A night as its rules read it. Squaddies, werewolves, places, openings and items are each numbered
// in list order, and every set has one bit a member. The yard and the shed follow the rooms.
#pragma once

#include "games/night/load/vocabulary.h"
#include "games/night/load/words.h"
#include "games/star_power_table.h"
#include "lanes/table.h"

#include <stdbool.h>

enum {
    MAX_SQUAD = 8,
    MAX_PACK = 16, // counting squaddies who may turn
    MAX_ROOMS = 14,
    MAX_PLACES = MAX_ROOMS + 2,
    MAX_OPENINGS = 16,
    MAX_HOURS = 16,
    MAX_GUNS = 2,
    MAX_ITEMS = 16,
    MAX_MELEE_DICE = 31,
    REP_PLANES = 3,
};

// The parts of an attribute that are rules of their own, in the order of their keys in
// vocabulary.c.
typedef enum { STAR, LEADER, RIGHT_PLACE_RIGHT_TIME, BITTEN, TRAIT_COUNT } Trait;
enum { SQUAD, PACK, GROUP_COUNT };
typedef enum { GUN, BLADE, FLASH, FLAME, BOMB, GEAR, WEAPON_KINDS } WeaponKind;

enum { SURVIVED, ESCAPED, WIPED_OUT, UNRESOLVED, OUTCOME_COUNT };
enum { READY, RETIRED, STUNNED, OUT_OF_FIGHT, DEAD, TURNED, GOT_AWAY, STATE_COUNT };
typedef enum { IN_MELEE, FINISHED_OFF, BURNT, LEFT_BEHIND, HIT_BY_EFFECT, DEATH_CAUSES } DeathCause;
// An effect's hit has no attacker, and so it is also NO_ATTACK, for a moment outside any attack.
typedef enum {
    BY_GUNFIRE,
    BY_MELEE,
    BY_FLAME,
    BY_PETROL,
    BY_SILVER,
    BY_EFFECT,
    ATTACKS,
    NO_ATTACK = BY_EFFECT
} Attack;
enum { LOSS_DEAD, LOSS_OUT_OF_FIGHT, LOSS_TURNED, LOSS_ESCAPED, LOSSES };

// What is counted at the end of an hour, as it lies in the cells.
typedef struct {
    int64_t ready[MAX_SQUAD + 1], werewolves[MAX_PACK + 1]; // nights, by how many there are
    int64_t tests, failed, failed_squares,
        in_state[STATE_COUNT]; // sums; counts.c works out some states
} HourCounts;

typedef struct {
    ByteTable dice, shots, impact, range;
} WeaponTables;

typedef struct {
    int count;
    uint16_t with[TRAIT_COUNT], rep[REP_PLANES], has_gun[MAX_GUNS], has_pistol[MAX_GUNS];
    uint16_t at_first[STATE_COUNT], luck_used, first_room[MAX_SQUAD], first_items[MAX_SQUAD];
    ByteTable melee_impact, turns_into; // by squaddie
    uint8_t
        entry[MAX_SQUAD]; // his place in the scenario's squad, where one entry may be several men
    WeaponTables guns;    // by squaddie + MAX_SQUAD * which of his guns
    int most_gun_dice, most_shots; // of any gun, found ones too
    int turns_at_rep;
} Squad;

typedef struct {
    int count;
    uint16_t at_first, regenerated_at_first, alphas;
    ByteTable rep, impact;
    WordTable acting_on; // by activation die
    bool is_cunning;
} Pack;

typedef struct {
    int rooms, places;                // the second counts the yard and the shed, if there is a shed
    int widest;                       // the most steps between two places
    WordTable steps_from[MAX_PLACES]; // [n] by place: the places exactly n steps away
    ByteTable opening_on;             // by 2d6 score
    WordTable room_behind;            // by opening
    ByteTable howl_opening;           // by room
    uint16_t doors;                   // openings
    uint16_t with_stove;              // rooms
} House;

// The clearing is one line, measured in inches from the front door. The shed lies ahead, and the
// way round the house to its other openings lies behind.
typedef struct {
    uint16_t yard, shed; // places; 0 under a plan that never goes out
    int way_out;         // an opening
    ByteTable round;     // by opening: how far behind the front door
    bool has_vehicle;
    int to_shed, to_woods, squad_move, werewolf_move;
} Outdoors;

typedef struct {
    int count;
    uint16_t of_kind[WEAPON_KINDS], two_handed, silver, one_round, needs_light;
    uint16_t reacting; // those that may be used out of turn, in place of firing
    WeaponTables weapons;
    WordTable found_on[MAX_PLACES]; // by 2d6 score: the copies of an item
    uint16_t on_boxcars, searched_at_first;
    int bottles_at_first;
} Items;

// The verbs that only the night has.
typedef struct {
    bool takes, lends_die;
    int taken, ammunition, impact;
} OwnVerbs;

enum { OWN_BLADE = MAX_GUNS, OWN_WEAPONS };

// What a night keeps beside its Effects.
typedef struct {
    // By group, a bit for each moment whose effects are played one by one. At any other there are
    // none, or they are folded into the next three fields.
    uint32_t in_full[GROUP_COUNT];
    uint16_t takes_pass_2[REACTION_COUNT], lends_die[REACTION_COUNT];
    ByteTable melee_dice; // by squaddie
    uint16_t brawlers,
        no_mechanics; // for the AI: squaddies with more dice in melee, or too few to hotwire

    bool needs_notes; // effects may ask who is charging, or which weapon is in use
    AttributeBits on_gear;
    // By attribute: the figures that start with it, the squaddies whose own weapons have it, and
    // items.
    uint16_t born_with[GROUP_COUNT][MAX_IN_PLAY], on_own_weapons[OWN_WEAPONS][MAX_IN_PLAY],
        on_items[MAX_IN_PLAY];
    OwnVerbs own_verbs[MAX_EFFECTS];
} Attributes;

typedef enum { NEVER, WHEN_ACTIVE, ALWAYS } ItemUse;
typedef enum {
    CHARGES_NEVER,
    CHARGES_TO_HELP,
    CHARGES_WHEN_ARMED,
    CHARGES_ALWAYS,
    CHARGE_RULES
} ChargeRule;

typedef struct {
    // What it asks for, so that the rules can pass over the rest.
    bool has_items, is_active;

    WordTable post[MAX_SQUAD]; // by hour
    int bitten_from_rep;       // 0 for never
    uint16_t bitten_post[MAX_SQUAD];
    uint16_t left_open;

    int search_count;
    uint16_t search_order[MAX_PLACES], walked_to, sought, searchers, regrouping;
    uint16_t used_when_active, held_always;
    WordTable better_guns; // by squaddie: the items that he would rather fire than his own guns
    // By squaddie: the items that list him as an owner, and of those the ones that list any of a
    // set of four squaddies before him. There is a table for the first four, and one for the rest.
    uint16_t claims[MAX_SQUAD];
    WordTable yields[MAX_SQUAD][2];
    uint16_t meant_for_others[MAX_SQUAD]; // the items whose list starts with someone else

    uint16_t chargers[CHARGE_RULES], breaking_off;
    bool spreads_fire, carries_wounded, moves_fast;
    bool may_escape, waits_for_all;
    int escape_from_hour, escape_when_down_to;
} Plan;

// The settings under `tables`, which tables.c describes.
typedef struct {
    struct {
        int in_the_open, concealed, prone, target_moved_fast, second_target, in_cover,
            shooter_moved_fast, snap_fire, third_target, ones_to_empty, focus_dice;
    } ranged_combat;
    struct {
        int out_of_fight_on, burn_kills_on, hit_impact;
    } damage;
    struct {
        int success_on, werewolf, prone, carrying, lower_impact, blinded, knocks_down_by, beats_by,
            kills_by;
    } melee;
    struct {
        int fast, hurried, werewolf_fast, door;
    } movement;
    struct {
        int distance, towards_house_on;
    } howl;
    struct {
        int special_on, pips_a_bottle, flame_runs_out_on, blaze_catches_on, passes_to_hotwire;
    } items;
    StarPowerTable star_power;
    ByteTable harm_by_margin, bottles_by_die; // these follow from the above
} Tables;

typedef struct {
    bool six_always_fails, bitten_can_move, star_power, try_on_arrival, finish_off, single_roll;
    bool shed_roll_first_in, appears_at_charges, camera_stops_charge, every_hit_counts,
        keeps_in_hand;
    int max_turns;
} Rulings;

typedef struct {
    const char *squad[MAX_SQUAD], *guns[MAX_GUNS * MAX_SQUAD], *pack[MAX_PACK], *items[MAX_ITEMS];
    const char *item_labels[MAX_ITEMS]; // which tell the copies of an item apart
    const char *places[MAX_PLACES], *spoken_places[MAX_PLACES], *openings[MAX_OPENINGS];
    const char *hours[MAX_HOURS], *dawn;
    Nouns nouns;
} Names;

// Where the rules count things in the cells. counts.c gives each table's axes.
typedef struct {
    int hours, endings; // HourCounts by hour: hours played out, and nights that ended early
    int fates, losses, loss_numbers, deaths, death_causes, removals;
    int turned, wiped_out, escaped;
    int items_found, items_used, hotwiring;
} Cells;

typedef struct {
    Squad squad;
    Pack pack;
    House house;
    Outdoors outdoors;
    Items items;
    Plan plan;
    Tables tables;
    Rulings rulings;
    int hours, first_hour;     // those that are played, and the first one's place among them all
    ByteTable most_werewolves; // by hour
    Cells cells;
    Attributes attributes;
    Effects effects;
    Names names;
} NightModel;
