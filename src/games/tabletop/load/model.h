// A tabletop game as its rules read it: an encounter's two bands, and what the table adds.
#pragma once

#include "games/encounter/load/model.h"
#include "games/fall_map.h"
#include "games/tabletop/load/terrain.h"
#include "games/tabletop/load/weights.h"
#include "lanes/table.h"

enum { MAX_PEFS = 6, BUILDING_KINDS = 6, NOWHERE = -1 };

// The table's own moments and facts, as vocabulary.c names them.
enum { AT_ACTIVATION = FIGHT_MOMENTS, AT_MOVE, AT_FAST_MOVE, AT_PEF_RESOLUTION, AT_PEF_MOVEMENT };
enum {
    IS_WITHIN = FIGHT_FACTS,
    IS_BEYOND_RANGE,
    IS_HIGHER,
    HAS_MOVED,
    IS_UPSTAIRS,
    IS_INDOORS,
    IS_IN_WOODS,
    IS_ON_A_HILL,
    IS_ON_A_ROAD,
    IS_NIGHT,
    IS_INCLEMENT,
};

typedef enum { COUNTRY, CITY, DRAWN } TerrainSource;
typedef enum { ADVANCE, HOLD, CLOSE_IN, AT_RANDOM, ADAPTIVE } TableTactic;
typedef enum { SOUTH, NORTH, WEST, EAST } TableEdge;
// The section of its edge that a band enters through, as it faces the table.
typedef enum { ENTRY_BY_TACTIC, ENTRY_LEFT, ENTRY_MIDDLE, ENTRY_RIGHT } Entry;

typedef struct {
    int targets; // 0 for no weapon
    int range;   // from centre to centre
    int blast;   // the circle's diameter, or 0 for a gun
    const char *name;
    AttributeBits attributes;
} Weapon;

typedef struct {
    Weapon weapon, grenade;
    int grenades;
    bool dual_wield, non_lethal;
    Point start; // or x is NOWHERE, to start at the side's edge
} Kit;

// A die at or under `up_to` gives this, unless it gives an earlier kind.
typedef struct {
    int up_to, size, levels;
    const char *name;
} BuildingKind;

// How terrain is rolled.
typedef struct {
    TerrainSource source;
    int clear_on, woods_on, hill_woods_on, hill_road_on, scatter;
    int verge; // how far short of its section's sides a wood or a hill stops
    BuildingKind buildings[BUILDING_KINDS];
} Landscape;

// The second side may be PEFs. Each then has its own run of figures, enough for its largest
// contact, and the first of them stands for it until it is resolved.
typedef struct {
    int most; // 0 if the side is a deployed band
    bool are_rolled;
    int added; // to the 1/2d6 that is rolled for their number
    PefTable resolution;
    int movement_dice;
    int sections[3]; // moved toward the band, by dice passed
    ByteTable how_many;
    int first_figure, figures_each;
    bool size_is_rolled;
    int movement_cells;
} PefRules;

typedef struct {
    Encounter encounter;
    Kit kits[MAX_FIGURES];
    TableTactic tactics[2];
    int weights[WEIGHT_COUNT];
    TableEdge edges[2];
    Entry entries[2];
    int ranks[MAX_FIGURES]; // lowest for the figure that a player would place, move or fire first
    PefRules pefs;

    Landscape landscape;
    Terrain drawn;
    const char *piece_names[PIECE_KINDS][MAX_PIECES];
    Distances distances;
    int beyond_range, off_hand, non_lethal; // penalties
    int fast_move_dice, road_dice, nobody_activates_on;

    int8_t inches[MAX_EFFECTS]; // that each effect adds to a move

    bool is_night, is_inclement, sees_all_round;
    int max_turns;

    FallMap falls;
} Tabletop;
