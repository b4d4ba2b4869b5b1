// `daybreak odds` for a night: a squaddie's volley at a werewolf, or a round of melee between them.
#pragma once

#include "games/odds.h"

ExactOdds night_odds;
