// An encounter as its rules read it. The figures of both sides are numbered together, the first
// side's first, and every set has one bit a figure.
#pragma once

#include "games/presence.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_SIDE = 16,
    MAX_FIGURES = 2 * MAX_SIDE,
    MAX_TARGETS = 6,
    MAX_CLASSES = 16,
    HOW_MANY_BIAS = 16,     // added to the How Many table's differences, which may be negative
    NUMBER_PLANES = 3,      // a Rep or a Targets fits in this many bits
    CURVE_ACTIVATIONS = 40, // the morale curves stop here
};

typedef enum {
    SLOW_TO_REACT,
    TOUGH,
    QUICK_REFLEXES,
    CRACK_SHOT,
    NERVES_OF_STEEL,
    RESILIENT,
    RAGE,
    RUNT,
    COWARD,
    ATTRIBUTE_COUNT
} Attribute;

#define ATTRIBUTE_NAMES                                                                            \
    "slow_to_react", "tough", "quick_reflexes", "crack_shot", "nerves_of_steel", "resilient",      \
        "rage", "runt", "coward"

typedef enum { SPREAD, FOCUS, LEADER_FIRST, WEAKEST_FIRST, CHARGE } Tactic;

enum { FIRST_SIDE_WINS, SECOND_SIDE_WINS, DRAW, UNRESOLVED };
enum { FATE_DEAD, FATE_OUT_OF_FIGHT, FATE_LEFT, FATE_ON_BOARD, FATE_COUNT };
// A Will to Fight test's result is the dice that it counts as passing, or this.
enum { NOT_TESTED = 3, WILL_RESULTS };

// What is the same in every fight of a scenario.
typedef struct {
    bool six_always_fails, cover_after_first_activation, only_inactive_side_tests;
    bool action_roll_every_activation, advantage_rolled_once, best_two_in_melee;
    bool has_stars;
    int max_activations;
    int advantage; // a side, or -1 to roll for it
    int most_targets;
    struct {
        int most_figures;
        Tactic tactic;
        int withdraw_after; // 0 for never
        const char *name;
    } sides[2];
    const char *names[MAX_FIGURES];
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
    uint32_t with[ATTRIBUTE_COUNT], melee_weapon, named_leaders, untrained, stars;
    int footnote_count;
    Footnote footnotes[MAX_FIGURES];

    int curve_length;
    MoraleCells morale;
    int morale_cells;  // by activation, side, Will to Fight result and figures on the board
    int loss_cells[2]; // by outcome, and how many of the side are dead, out of the fight and fled
    int fate_cells;    // by figure and fate
    int fate_count;    // the figures, from the first, whose fates are kept
} Encounter;
