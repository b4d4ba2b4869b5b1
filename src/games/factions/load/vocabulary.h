// The words in which users write Factions' effects.
#pragma once

#include "effects/vocabulary.h"
#include "games/factions/load/factions.h"

extern const Setting factions_moments[], standing_verbs[];
extern const Fact factions_facts[];
extern const char *const result_names[];
