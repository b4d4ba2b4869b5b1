// A band that is bought from a catalogue: what it costs, whether it is legal, and how it is
// written.
#pragma once

#include "study/points/catalogue.h"

// The index of a value in each slot of its shop's traits.
typedef struct {
    uint8_t slots[MAX_SLOTS];
} Purchase;

typedef struct {
    int shop, size;
    Purchase figures[MAX_BOUGHT];
} Lineup;

typedef struct {
    const Catalogue *catalogue;
    double *costs; // of each item, or NAN if it is not for sale
    int *most;     // of each that one band may have, or 0 for any number
    // What each side spends in the games that it was made for, or 0 if that is not known.
    double budgets[2];
    bool is_printed; // the costs are those of the game's own army list
} PriceList;

// Nothing is for sale.
PriceList new_price_list(Arena *arena, const Catalogue *catalogue);

enum {
    MAX_FIGURE_ITEMS = 2 + (2 + ROLES) * MAX_SLOTS,
    MAX_LINEUP_ITEMS = 3 + MAX_BOUGHT * MAX_FIGURE_ITEMS
};

// These list each item as often as it is bought, and return the count.
int figure_items(const Shop *shop, const Purchase *figure, bool is_leader, int *items);
int lineup_items(const Catalogue *catalogue, const Lineup *lineup, int *items);
double figure_cost(const PriceList *list, const Shop *shop, const Purchase *figure, bool is_leader);
// The figure that costs least, and whether it does so as a leader. Its cost is INFINITY if none is
// for sale.
double cheapest_figure(const PriceList *list, const Shop *shop, Purchase *figure, bool *is_leader);

typedef struct {
    double cost;
    int breaches; // how far it is from keeping to the list's limits
} Bill;

Bill bill_for(const PriceList *list, const Lineup *lineup);
// Puts the leader first, as the Star if there is one, and all else in one order, so that equal
// bands have equal bytes.
void tidy_lineup(const Catalogue *catalogue, Lineup *lineup);
uint64_t hash_of_figure(const Purchase *figure);
uint64_t hash_of_lineup(const Lineup *lineup);
// Whether a good part of their figures differ in more than upgrades.
bool really_differ(const Catalogue *catalogue, const Lineup *one, const Lineup *other);

// From lineup_text.c.
// Its map of figures, as YAML on one line, for a side.
const char *lineup_yaml(Arena *arena, const PriceList *list, const Lineup *lineup, int side);
// Adds the changes that field it for a side.
void add_lineup_changes(Arena *arena, Texts *changes, const PriceList *list, const Lineup *lineup,
                        int side);
// Adds any change that lets a side spend so much within the game's own limit.
void add_limit_change(Arena *arena, Texts *changes, const PriceList *list,
                      const DaybreakScenario *scenario, double points);
// A line for each kind of figure: "HOW MANY | COST OF EACH | WHAT IT IS".
const char *lineup_lines(Arena *arena, const PriceList *list, const Lineup *lineup);
const char *figure_words(Arena *arena, const Shop *shop, const Purchase *figure, bool is_leader);
// The limits that a side's bands keep to, as phrases.
const char *limits_words(Arena *arena, const PriceList *list, int side);
