// The exact odds of a test and of an attack, for `daybreak odds` and for the AI.
//
// Chances are whole numbers of 1e-17, so that every machine makes the same choices. Nothing is
// rounded until more than 17 dice are rolled, and after that the error stays under 1e-13.
#pragma once

#include "games/factions/rules/attack.h"

typedef uint64_t Chance;
#define SURE UINT64_C(100000000000000000)

enum { MAX_HITS = MAX_POOL + MAX_STAT };

typedef struct {
    int most;
    Chance hits[2][MAX_HITS + 1]; // by whether a Luck die hit, and by the number of Hits
} TestOdds;

// The worst that an attack does.
typedef enum { DOES_NOTHING, HARMS, INJURES, INCAPACITATES, RESULT_COUNT } AttackResult;

typedef struct {
    Chance result[RESULT_COUNT];
    Chance harm, injuries, fatigue; // the means of what is added to a victim that stays
} AttackOdds;

void test_odds(Pool pool, TestOdds *odds);
Chance chance_of_at_least(const TestOdds *odds, int hits);
AttackOdds attack_odds(const DamageRules *rules, const TestOdds *test, const Weapon *weapon,
                       const Victim *victim);
