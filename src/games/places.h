// Places on a table, as a checked scenario gives them: in inches.
#pragma once

#include "geometry/shapes.h"
#include "scenario/node.h"

// From x and y.
static inline Point entry_point(const Node *entry) {
    return (Point){number_at(entry, "x") * INCH, number_at(entry, "y") * INCH};
}

// From those, and any width and depth.
static inline Box entry_box(const Node *piece) {
    Point corner = entry_point(piece);
    return (Box){corner.x, corner.y, corner.x + number_at(piece, "width") * INCH,
                 corner.y + number_at(piece, "depth") * INCH};
}
