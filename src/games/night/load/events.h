// The events of a night.
#pragma once

#include "games/game.h"
#include "games/night/load/model.h"

// Causes of a fall: a werewolf's by Attack, and then a squaddie's by DeathCause and place.
enum { SQUADDIE_CAUSES = ATTACKS };
// Happenings. The first two are by item and by squaddie.
enum { ITEM_FOUND, MAN_TURNS = MAX_ITEMS, ENGINE_STARTS = MAN_TURNS + MAX_SQUAD };

void name_night_events(const void *model, const Layout *layout, EventNames *names);
