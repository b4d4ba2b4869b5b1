// An encounter as its rules read it. The figures of both sides are numbered together, the first
// side's first, and every set has one bit a figure.
#pragma once

#include "effects/effects.h"
#include "games/presence.h"
#include "games/star_power_table.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_SIDE = 16,
    MAX_FIGURES = 2 * MAX_SIDE,
    MAX_TARGETS = 6,
    MAX_CLASSES = 16,
    MAX_ROUNDS = 64,        // of one melee or exchange of fire, which effects could make endless
    HOW_MANY_BIAS = 16,     // added to the How Many table's differences, which may be negative
    NUMBER_PLANES = 3,      // a Rep or a Targets fits in this many bits
    CURVE_ACTIVATIONS = 40, // the morale curves stop here
};

// The moments and facts of a fight, as vocabulary.h names them. A game that builds on the encounter
// numbers its own from FIGHT_MOMENTS and FIGHT_FACTS.
enum {
    AT_ACTION,
    AT_TURN_START,
    AT_SHOOTING,
    AT_DAMAGE,
    AT_MELEE,
    AT_WOUNDED,
    AT_FALLING,
    AT_WILL_TO_FIGHT,
    AT_LEAVING,
    FIGHT_MOMENTS
};
enum {
    // Those that the fight keeps as sets, and then a figure's part in an attack.
    IS_IN_COVER,
    IS_DUCKED,
    HAS_FIRED,
    IS_STAR,
    IS_ARMED,
    HAS_MELEE_WEAPON,
    IS_UNTRAINED,
    IS_ACTIVE,
    WON_ACTION,
    IS_IN_MELEE,
    IS_CHARGING,
    IS_BEING_CHARGED,
    // Those that take some working out.
    IS_FIRST_ROUND,
    IS_RETURNING_FIRE,
    HAS_REP,
    IS_LEADER,
    IS_OUTNUMBERED,
    IS_HALF_GONE,
    IS_ALONE,
    HAS_FRIEND_DOWN,
    FIGHT_FACTS,
    QUICK_FACTS = IS_FIRST_ROUND
};
// The results of `damage` and `wounded`, and those of `leaving`.
enum { DEAD, OUT_OF_FIGHT, DUCK_BACK, UNHARMED, WOUND_RESULTS };
enum { LEAVES, DUCKS_INSTEAD, STAYS_INSTEAD };

// How a figure starts a fight that is taken up from its middle.
enum { STARTS_STANDING, STARTS_DUCKED, STARTS_OUT_OF_FIGHT, STARTS_DEAD, STARTS_LEFT, STARTS };

typedef enum { SPREAD, FOCUS, LEADER_FIRST, WEAKEST_FIRST, CHARGE } Tactic;

enum { FIRST_SIDE_WINS, SECOND_SIDE_WINS, DRAW, UNRESOLVED };
enum { FATE_DEAD, FATE_OUT_OF_FIGHT, FATE_LEFT, FATE_ON_BOARD, FATE_COUNT };
// A Will to Fight test's result is the dice that it counts as passing, or this.
enum { NOT_TESTED = 3, WILL_RESULTS };

// The numbers of the printed tables.
typedef struct {
    int16_t action_dice, advantage_on, shooting_dice, dead_on;
    int16_t melee_dice, melee_weapon_dice, decisive_lead, rep_lost;
    int16_t will_dice, shaken_over; // the second is a percentage
    int16_t effort_dice;
    StarPowerTable star_power;
} FightTables;

// The numbers of the PEF Resolution table, and where its rolls are counted: by whether something
// was out there, and by dice passed.
typedef struct {
    int rep, dice, wary_dice, cells;
} PefTable;

// What is the same in every fight of a scenario.
typedef struct {
    bool six_always_fails, cover_after_first_activation, only_inactive_side_tests;
    bool action_roll_every_activation, advantage_rolled_once, best_two_in_melee;
    bool has_stars;
    int max_activations;
    int advantage; // a side, or -1 to roll for it
    int most_targets;
    int tactics; // a bit for each that a side uses
    struct {
        int most_figures;
        Tactic tactic;
        int withdraw_after; // 0 for never
        const char *name;
    } sides[2];
    bool starts_midway;
    uint32_t starts[STARTS];
    FightTables tables;
    bool is_quick;                         // the builds with QUICK_EFFECTS can play it
    bool has_plain_action, has_plain_will; // two dice and no effects
    bool orders_leaving;
    int16_t leaving_order[MAX_EFFECTS]; // by effect: -1 for first, 1 for last, or 0
    const char *names[MAX_FIGURES];
    Effects effects;
} FightRules;

// Where the tables of /morale lie.
typedef struct {
    Presence presence;
    int will_to_fight, broken; // by time and side
} MoraleCells;

// A class list's footnote: on a die at or under `on`, the figure has this Rep instead.
typedef struct {
    int figure, on, rep;
} Footnote;

typedef struct {
    FightRules rules;
    int figure_count;
    uint32_t side[2];
    int cover[2]; // chance in a million
    int leavers[2];
    uint32_t rep[NUMBER_PLANES], targets[NUMBER_PLANES];
    uint32_t with[MAX_IN_PLAY], guns_with[MAX_IN_PLAY]; // by attribute
    uint32_t melee_weapon, named_leaders, untrained, stars;
    int footnote_count;
    Footnote footnotes[MAX_FIGURES];

    int curve_length;
    MoraleCells morale;
    int morale_cells;   // by activation, side, Will to Fight result and figures on the board
    int morale_numbers; // how many the last of those can be
    int loss_cells[2];  // by outcome, and how many of the side are dead, out of the fight and fled
    int fate_cells;     // by figure and fate
    int fate_count;     // the figures, from the first, whose fates are kept
} Encounter;
