// What makes a list fit to print: whole numbers, no figure under 1 point, no upgrade for nothing,
// and no charge for a drawback.
#pragma once

#include "study/points/lineup.h"

// Some costs, each added or taken away, must come to at least so much.
typedef struct {
    int count, items[MAX_FIGURE_ITEMS];
    int8_t signs[MAX_FIGURE_ITEMS];
    double least;
    int mender; // the item that is moved if rounding breaks it
} Rule;

typedef struct {
    Arena *arena;
    Rule *at;
    int count;
} Rules;

// All but those on the cheapest figures, which depend on the costs.
Rules list_rules(Arena *arena, const Catalogue *catalogue);
// Adds that each shop's cheapest figure at these costs is 1 point or more.
void add_cheapest_rules(Rules *rules, const PriceList *list);
// Rounds the costs as they are printed, and mends any rule that is then broken.
void round_costs(Rules *rules, PriceList *list);
