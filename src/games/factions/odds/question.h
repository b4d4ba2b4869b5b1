// From the words of `daybreak odds` to its JSON. They are ATTACKER WEAPON ... TARGET. An attacker
// may be left out, and makes each attack up to the next one named.
#pragma once

#include "games/odds.h"

ExactOdds factions_odds;
