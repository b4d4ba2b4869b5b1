// The terrain of a 36" table, and the distances that its rules name. Every piece is a box.
#pragma once

#include "geometry/ground.h"

enum {
    TABLE = 36 * INCH,
    SECTION = TABLE / 3,
    SECTIONS = 9,
    BASE = INCH,               // diameter
    ARMS_LENGTH = BASE + INCH, // figures this near see each other, and can fight, through anything
    MAX_PIECES = 16,           // of one kind
};

// Those between figures are from centre to centre.
typedef struct {
    int move, fast_move, door, scatter; // what a move allows, and what things cost of it
    int fringe;                         // how near a crest, a window or a wood's edge one must be
    int stairs, into_sight;
    int woods_cost; // times as much
    int group, sight, woods_sight;
} Distances;

typedef enum { WOODS, HILL, ROAD, BUILDING, SCATTER, PIECE_KINDS } PieceKind;

typedef struct {
    Boxes pieces[PIECE_KINDS];
    Boxes crests;               // a line along each hill
    int16_t wood_of[MAX_BOXES]; // pieces that touch are one wood. Numbered from 1.
    int16_t levels[MAX_BOXES];  // of each building
    // Of each wood and building: how far in from its edge its middle is.
    int16_t wood_depth[MAX_BOXES], building_depth[MAX_BOXES];
    bool is_paved; // all that is not a building is road
    Ground ground;
} Terrain;

static inline Point centre_of(Box box) {
    return (Point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

// Sections are numbered from 0 here, row by row.
static inline Box section_box(int section) {
    int left = section % 3 * SECTION, top = section / 3 * SECTION;
    return (Box){left, top, left + SECTION, top + SECTION};
}

// A line between two sections belongs to the middle one, so that no edge of the table is favoured.
static inline int section_of(Point point) {
    return (point.x >= SECTION) + (point.x > 2 * SECTION) +
           3 * ((point.y >= SECTION) + (point.y > 2 * SECTION));
}

static inline void clear_terrain(Terrain *terrain) {
    *terrain = (Terrain){0};
    clear_ground(&terrain->ground, TABLE, TABLE, BASE / 2);
}

static inline int16_t depth_of(Box box) {
    int across = box.right - box.left, down = box.bottom - box.top;
    return (int16_t)((across < down ? across : down) / 2);
}

static inline void lay_woods(Terrain *terrain, Box box) {
    Boxes *woods = &terrain->pieces[WOODS];
    terrain->wood_depth[woods->count] = depth_of(box);
    add_box(woods, box);
    terrain->wood_of[woods->count - 1] = woods->count;
    for (int i = 0; i < woods->count; i++) {
        int joined = terrain->wood_of[i];
        for (int j = 0; j < woods->count && boxes_overlap(grown(box, 1), box_at(woods, i)); j++)
            if (terrain->wood_of[j] == joined)
                terrain->wood_of[j] = woods->count;
    }
}

// The crest runs down the middle, the long way or else from west to east.
static inline void lay_hill(Terrain *terrain, Box box) {
    Point middle = centre_of(box);
    add_box(&terrain->pieces[HILL], box);
    add_box(&terrain->crests, box.right - box.left >= box.bottom - box.top
                                  ? (Box){box.left, middle.y, box.right, middle.y}
                                  : (Box){middle.x, box.top, middle.x, box.bottom});
}

static inline void lay_piece(Terrain *terrain, PieceKind kind, Box box, int levels) {
    if (kind == BUILDING) {
        terrain->levels[terrain->pieces[BUILDING].count] = levels;
        terrain->building_depth[terrain->pieces[BUILDING].count] = depth_of(box);
        add_wall(&terrain->ground, box);
    }
    if (kind == WOODS)
        lay_woods(terrain, box);
    else if (kind == HILL)
        lay_hill(terrain, box);
    else
        add_box(&terrain->pieces[kind], box);
}

// Where the centre of a base may be inside a building, edge included. Buildings count from 1.
static inline Box floor_of(const Terrain *terrain, int building) {
    return grown(box_at(&terrain->pieces[BUILDING], building - 1), -BASE / 2);
}

// Each wall has a door in its middle. These are the spots on either side of one.
typedef struct {
    Point outside, inside;
} Door;

static inline Door door_of(const Terrain *terrain, int building, int wall) {
    Box floor = floor_of(terrain, building);
    Point middle = centre_of(floor);
    int x = wall == 0   ? -TABLE
            : wall == 1 ? TABLE
                        : 0,
        y = wall == 2   ? -TABLE
            : wall == 3 ? TABLE
                        : 0;
    Point beyond = {middle.x + x, middle.y + y};
    return (Door){nearest_in(grown(floor, BASE), beyond), nearest_in(floor, beyond)};
}
