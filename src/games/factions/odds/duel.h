// The exact odds of a Factions test, or of attacks on one target, from the rules that play uses.
#pragma once

#include "games/factions/rules/exact.h"
#include "scenario/node.h"

enum { MAX_ATTACKS = 8 };

// A class, a side's model, or with neither a model of 4s, Luck 2 and Health 1.
typedef struct {
    const Node *class, *model;
    int stats[STAT_COUNT], health; // in place of its own, unless below 0
} Fighter;

typedef struct {
    int attack_count;
    struct {
        int attacker; // among the fighters
        const Node *weapon;
    } attacks[MAX_ATTACKS];
    int attacker_count;
    Fighter attackers[MAX_ATTACKS], target;
    const Node *attackers_extra, *targets_extra; // maps with more `attributes`, or NULL
    int harm, injuries, radiation;               // of the target; below 0 for how it starts a game
    Bits facts, chems;                           // as in an Attack, for each attack that they fit
    int helpers, bonus_dice;
} OddsQuestion;

typedef struct {
    const char *fault; // why there is no answer, or NULL
    Victim victim;
    Chance results[RESULT_COUNT];         // of all the attacks together
    Chance incapacitated_by[MAX_ATTACKS]; // that attack or an earlier one
    // Of the first attack. The pool is its likeliest.
    Pool pool;
    bool pool_varies;
    TestOdds test;
} OddsAnswer;

Fighter plain_fighter(void);
// `root` is a checked scenario of Factions.
OddsAnswer answer_odds(const Node *root, const OddsQuestion *question, Arena *arena);
