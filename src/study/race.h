// The search behind `tune`. Candidates are settings of the dials. Each is first played a little,
// and only those that might still be among the best are played more.
#pragma once

#include "study/goal.h"
#include "study/variants.h"
#include "study/vary.h"

enum { LEVELS = 4 }; // of play, each with four times the trials of the one before

typedef struct {
    int indices[MAX_DIALS];
    int steps;
    int level;        // how many rounds it has played
    bool is_expanded; // its neighbours are candidates
} Candidate;

// No candidate is offered that leaves more than this share of its trials unresolved.
#define MOST_UNRESOLVED 0.01

// Variant 0 is the scenario unchanged, and is never raced.
typedef struct {
    Arena *arena;
    Runner *runner;
    const Dials *dials;
    Goal goal;
    int wanted;           // offers
    uint64_t most_trials; // for one candidate
    Variants variants;
    Candidate *candidates;
    Sums *sums;
    json_t *known; // the set of candidates, while it runs
    int *offers, offer_count;
} Race;

// Fill in all before `variants`, and its base. Afterwards `offers` holds the best, in order.
bool run_race(Race *race, DaybreakError *error);
// Whether too many of a row's trials did not end. With `has_doubt`, only if that is clear.
bool is_unresolved(const Race *race, const Sums *row, bool has_doubt);
// How far a value is from the goal. Less is better.
double miss_of(Goal goal, double value);

// What candidates are sorted by: all that are within the tolerance tie, and the fewest steps win.
typedef struct {
    int variant, steps;
    double grade, miss;
} Standing;

// `doubt` is how much better than its value it may turn out to be.
Standing standing_of(const Race *race, int variant, double value, double doubt);
void sort_standings(Standing *standings, int count);
