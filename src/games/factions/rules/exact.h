// The exact odds of a test and of an attack, for `daybreak odds` and for the AI.
//
// Chances are whole numbers of 1e-17, so that every machine makes the same choices. Nothing is
// rounded until more than 17 dice are rolled, and after that the error stays under 1e-13.
#pragma once

#include "games/factions/rules/attack.h"

typedef uint64_t Chance;
#define SURE UINT64_C(100000000000000000)

enum { MAX_HITS_SCORED = MAX_POOL + MAX_STAT, MAX_BRANCHES = 512 };

typedef struct {
    int most;
    Chance hits[2][MAX_HITS_SCORED + 1]; // by whether a Luck die hit, and by the number of Hits
} TestOdds;

// One way in which an attack can have gone so far.
typedef struct {
    union {
        Pool pool; // before the test
        Blow blow; // after it
        uint64_t bytes;
    };
    uint64_t worked; // the steps that have, of those that the caller watches
    Chance chance;
} Branch;

typedef struct {
    int count;
    bool has_overflowed; // so some ways were lumped together, and the odds are not exact
    Branch at[MAX_BRANCHES];
} Branches;

// Shares `whole` among the results of a pool that is ready to roll.
void test_odds(Chance whole, Pool pool, TestOdds *odds);
Chance chance_of_at_least(const TestOdds *odds, int hits);

// `watched` has a bit for each of the first 64 steps whose working the caller must know of.
// The pools that the strike's steps can make, ready to roll.
void pool_odds(const Factions *rules, const Strike *strike, Chance whole, uint64_t watched,
               Branches *pools);
// The blows that rolling those pools can end in.
void blow_odds(const Factions *rules, const Strike *strike, const Branches *pools, uint64_t watched,
               Branches *blows);
