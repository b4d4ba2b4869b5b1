// What a Factions scenario may say.
#pragma once

#include "scenario/setting.h"

extern const Setting factions_settings[];
extern const char *const stat_names[],
    *const rank_names[], *const weapon_type_names[], *const fate_names[], *const ploy_names[];

void validate_factions(const Node *root, Problems *problems);
