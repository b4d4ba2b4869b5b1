// Declares the table and the charts that fall_map.h counts into.
#pragma once

#include "games/fall_map.h"
#include "games/layout.h"

// The layout's first two outcomes must be the sides.
FallMap add_fall_map(Layout *layout, int width, int depth);
