// The settings that a sweep or a search varies, and the values that each takes.
#pragma once

#include "study/options.h"
#include "study/tree.h"

enum { MAX_DIALS = 32, MAX_DIAL_VALUES = 10000 };

typedef struct {
    const char *label;
    Texts changes;
    int steps; // how far it is from the scenario as it stands
} DialValue;

typedef struct {
    const char *name;
    Texts paths;
    int count;
    DialValue *values;
} Dial;

typedef struct {
    int count;
    Dial at[MAX_DIALS];
} Dials;

// --vary gives a dial for each path, and --vary-together one dial for all its paths.
extern const Option vary_options[];

// Adds the dials that were asked for.
bool add_dials(Arena *arena, const DaybreakScenario *scenario, const Given *given, Dials *dials,
               DaybreakError *error);
// Refuses a value that is wrong by itself, and fills in the steps. It makes a scenario for each
// value, so limits on the dials come first.
bool check_dials(const DaybreakScenario *scenario, Dials *dials, DaybreakError *error);
// The changes that set each dial to the value at its index, NULL-terminated.
const char *const *dial_changes(Arena *arena, const Dials *dials, const int *indices);
// How many ways there are to set the dials.
double dial_combinations(const Dials *dials);
// The indices of one of those, with the last dial turning fastest.
void dial_indices(const Dials *dials, int combination, int *indices);
