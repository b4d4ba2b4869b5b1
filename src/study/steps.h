// The single small changes that `rank` weighs.
#pragma once

#include "study/tree.h"

typedef struct {
    const char *path, *from, *to; // the values are YAML
    const char *name;             // "squad.terry.rep 4 to 3", "squad.joe.attributes without lucky"
    const char *subject;          // what a step up and a step down have in common
    int direction;                // +1 up or added, -1 down or removed
    int expected;                 // what it should do to the first outcome: +1, -1, or 0 if unknown
    const char *changes[2];
} Step;

typedef struct {
    Step *at;
    int count;
} Steps;

// Each legal step in what the two bands are made of, or else in the rulings. `only` is NULL, or a
// NULL-terminated list of paths: then the steps are those of every number and switch under them.
Steps list_steps(Arena *arena, const DaybreakScenario *scenario, bool rulings,
                 const char *const *only);
