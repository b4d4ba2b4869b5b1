// Where the centre of a base may go: the table and its walls, each with room for the base.
#pragma once

#include "geometry/shapes.h"

enum { CORNER_LISTS = 4 * MAX_BOXES / MAX_POINTS, MAX_WAYPOINTS = 16 };

typedef struct {
    int radius;
    Box table; // its edge counts as on it
    Boxes walls;
    int corner_count;
    Points corners[CORNER_LISTS]; // shortest paths bend only at these
} Ground;

// Straight legs, from at[0] to at[count - 1].
typedef struct {
    int count, length;
    Point at[MAX_WAYPOINTS];
} Path;

static inline void clear_ground(Ground *ground, int width, int depth, int radius) {
    *ground = (Ground){radius, grown((Box){0, 0, width, depth}, -radius)};
}

static inline bool on_table(const Ground *ground, Point point) {
    return box_holds(grown(ground->table, 1), point);
}

static inline void add_wall(Ground *ground, Box wall) {
    wall = grown(wall, ground->radius);
    add_box(&ground->walls, wall);
    for (int i = 0; i < 4; i++) {
        Point corner = {i & 1 ? wall.right : wall.left, i & 2 ? wall.bottom : wall.top};
        if (on_table(ground, corner))
            add_point(&ground->corners[ground->corner_count++ / MAX_POINTS], corner);
    }
}
