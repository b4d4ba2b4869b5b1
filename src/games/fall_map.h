// A count of where figures fall, by side and square inch, for games that are played on a table.
#pragma once

#include "geometry/shapes.h"

typedef struct {
    int offset, rows, columns;
} FallMap;

static inline void count_fall(int64_t *cells, FallMap map, int side, Point at) {
    int row = clamped(at.y / INCH, 0, map.rows - 1);
    int column = clamped(at.x / INCH, 0, map.columns - 1);
    cells[map.offset + (side * map.rows + row) * map.columns + column]++;
}
