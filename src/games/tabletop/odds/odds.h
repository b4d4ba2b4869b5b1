// The tabletop game's answer to `odds`.
#pragma once

#include "games/odds.h"

ExactOdds tabletop_odds;
