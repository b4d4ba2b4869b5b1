// Turns the checked `sides` of a scenario into the figures of an Encounter.
#pragma once

#include "games/encounter/load/model.h"
#include "scenario/node.h"

typedef struct {
    const Node *root;
    Encounter *encounter;
    Arena *arena;
    const Node *entries[MAX_FIGURES]; // the listed figure or the class list's row behind each
} Bands;

// Adds a side's listed figures, and `size` from its class list, as "NAME.FIGURE".
void add_band(Bands *bands, int side, const char *name, int size);
