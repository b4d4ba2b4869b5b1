// What a Factions scenario may say.
#pragma once

#include "games/factions/load/factions.h"
#include "scenario/setting.h"

extern const Setting factions_settings[], greedy_weights[], expert_weights[];
extern const char *const stat_names[],
    *const rank_names[], *const weapon_type_names[], *const fate_names[], *const ploy_names[];

void validate_factions(const Node *root, Problems *problems);
void validate_weights(const Node *root, Problems *problems);
// Those of the crew's level, under any that the side gives.
void read_weights(const Node *root, const Node *side, Crew *crew);
