// Exact odds from the rules themselves: plays a short piece of a game once for every way that its
// dice can fall. A file includes lanes/exact.h before any rules, to have them take their dice here.
//
// That would be too many ways for a handful of dice, so a loop in the rules says with MERGE
// (lanes/merging.h) when all that matters of its dice is a count or two.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    void *context;
    void (*play)(void *context);                 // from the same start each time
    void (*count)(void *context, double chance); // for each way that was played to its end
    // What the rules change, without their generators. Ways merge only if these bytes are the same.
    const void *state;
    size_t state_size;
} Experiment;

// Ways less likely than one in 10^16 are left out. False if there are too many to try in a second
// or two.
bool play_every_roll(const Experiment *experiment);

// The dice that have been rolled so far.
typedef struct {
    uint64_t hash;
    int length;
} RollsSoFar;

// For the macros of exact.h and merging.h.
int next_exact_roll(int sides);
RollsSoFar rolls_so_far(void);
void merge_ways(RollsSoFar start, const int *numbers, int count);
