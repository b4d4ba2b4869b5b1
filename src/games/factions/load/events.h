// The events of a game of Factions. A fall's cause is a row of /weapons.
#pragma once

#include "games/game.h"

// Happenings. Each is followed by the same for the second side.
enum { IS_THE_ATTACKER = 0, FINDS_A_CHEM = 2, HAS_A_MODEL_FLEE = 4 };

void name_factions_events(const void *model, const Layout *layout, EventNames *names);
