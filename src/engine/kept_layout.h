// The part of a layout that a result keeps, as it would be read from a result file.
#pragma once

#include "games/layout.h"

// Fills in a zeroed layout, with its own copies of every text.
void copy_kept_layout(Layout *kept, Arena *arena, const Layout *layout);
// With its own copies of its name and labels.
Axis copy_axis(Arena *arena, Axis axis);
