// What figures can be bought with: the items that `price` gives a cost, as a game's settings
// declare them.
#pragma once

#include "study/tree.h"

typedef enum {
    BY_LEVEL,   // a number, with an item for each value
    BY_STEP,    // a number, with one item for each step from the usual
    BY_SWITCH,  // one item, had or not
    ONE_OF,     // a weapon
    SEVERAL_OF, // a list of weapons
    ANY_OF,     // attributes
} TraitKind;

// One key of a figure.
typedef struct {
    const char *path; // from the figure
    const Setting *setting;
    TraitKind kind;
    Texts values;    // as YAML
    int usual;       // the number, or the index in `values`, that a plain figure has for nothing
    int least, most; // that the scenario's own figures have
    int first_item;
} Trait;

// A map or a list of the user's, such as a plan's posts, that names a band's figures.
typedef struct {
    const char *path;
    const Node *node;
} Mention;

// How one side's bands are made up.
typedef struct {
    Band band;
    // The scenario's own figures, once for each that they count, or NULLs if it lists none.
    const Node **patterns;
    int size; // 0 for a side that cannot list figures, and so stays as it is
    Trait *traits;
    int trait_count, figure_item;
    Mention *mentions;
    int mention_count;
} Roster;

typedef struct {
    Roster rosters[2];
    Texts items; // the first is the first side's place at the table
} Catalogue;

Catalogue read_catalogue(Arena *arena, const DaybreakScenario *scenario);
// A pattern's number for a trait, or the middle of its range.
int number_of(const Node *pattern, const Trait *trait);
