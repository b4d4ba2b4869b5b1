// What figures can be bought with, as a game's settings or its army list declare it: the choices
// that make up a figure, and the items on a price list that they incur.
#pragma once

#include "games/army_list.h"
#include "study/tree.h"

enum { MAX_SLOTS = 12, MAX_VALUES = 256, MAX_BOUGHT = 16, MAX_PARENTS = 3 };
// The first item is the first side's place at the table. Nothing buys it, so 0 also means no item.
enum { HANDICAP = 0, NO_ITEM = 0 };

typedef enum {
    PURCHASE,   // for sale only if a list names it
    CORRECTION, // adds to other items, and is 0 unless a list names it
    BAND_SIZE,  // a list that names no size allows any
} ItemKind;

// One line of a price list. A band costs the sum of its lines.
typedef struct {
    const char *name, *short_name;
    ItemKind kind;
    bool is_fitted; // `price` offers it
    bool is_free;   // it is what the other lines are measured from
    int helps;      // +1 for an upgrade, -1 for a drawback, or 0
    int usual_most; // that `price` lets one band have, or 0 for any number
    // A printed list has it in this cell of a table, if any, with its parents' costs added.
    const char *table, *row, *column;
    int parents[MAX_PARENTS];
    const Hire *hire; // if it is on an army list
    bool is_rare;     // a correction that may be large, and is seldom bought
    int follows;      // an item that it is likely to be near, if not near 0
} Item;

typedef enum {
    BY_LEVEL,   // a number
    BY_SWITCH,  // had or not
    ONE_OF,     // a weapon
    SEVERAL_OF, // a list of weapons
    ANY_OF,     // attributes
    HIRED,      // a whole figure from an army list
} TraitKind;

// Those for whom an upgrade has a cost of its own.
typedef enum { LEADER_ROLE, STAR_ROLE, UNARMED_ROLE, ROLES } Role;

typedef struct {
    const char *text;  // as YAML
    const char *words; // for people
    const Node *entry; // its definition, or NULL
    int item;
    int role_items[ROLES]; // which such a figure pays too
    int rep_items;         // the first of an item for each Rep, which a figure pays too
} Value;

// One key of a figure. The first value of a switch or a list is nothing.
typedef struct {
    const Setting *setting; // NULL if it is HIRED
    TraitKind kind;
    Value *values;
    int value_count;
    int usual;       // the value that a plain figure has for nothing
    int least, most; // of the levels that the scenario's own figures have
    int first_slot, slots;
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
    int size;                  // 0 for a side that cannot list figures, and so stays as it is
    int least_size, most_size; // of the bands that `price` offers
    // New figures take the patterns' names, and those of their settings that are not for sale.
    bool keeps_names;
    Mention *mentions;
    int mention_count;
    ArmyList army;   // if it has hires
    int game_budget; // the most that the army list lets a band cost
    Trait *traits;
    int trait_count, slot_count;
    const Trait *rep;  // the number that a figure must have, or NULL
    const Trait *arms; // the weapon that it must have, or the hire, or NULL
    bool has_leader;   // the first figure, which has the highest Rep
    const Trait *star; // which only the leader may be, or NULL
    // Unarmed Stars swing too widely to price, so they are offered only where some figure is
    // unarmed.
    bool star_needs_gun;
    int star_items; // the first of an item for each weapon and Rep, which a Star pays too
    int figure_item;
    int size_items; // the first of an item for each size from 1
    // The first of the items that add to the first side's handicap: one for each Rep of its leader,
    // and then one for a Star.
    int handicap_items;
} Shop;

typedef struct {
    Shop shops[2];
    Item *items;
    int item_count;
} Catalogue;

// Sizes from `least_size` to `most_size` are offered. With 0 they follow the scenario's own.
Catalogue *read_catalogue(Arena *arena, const DaybreakScenario *scenario, int least_size,
                          int most_size);
// The value that a pattern has for a number.
int level_of_pattern(const Node *pattern, const Trait *trait);
// Whether a pattern's setting is one that a figure in its place keeps.
bool is_kept_setting(const Shop *shop, const Node *field);
// The most figures that the game lets a band have.
int largest_band(const Shop *shop);
// How many items `price` fits, leaving out corrections and sizes.
int count_purchases(const Catalogue *catalogue);
// An item's cost with its parents'.
double printed_cost(const Catalogue *catalogue, const double *costs, int item);

// From items.c: lists the items afresh, and gives the shops' values theirs.
void list_items(Arena *arena, Catalogue *catalogue);
