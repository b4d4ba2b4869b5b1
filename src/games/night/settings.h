// What a night's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting night_settings[];

// Lays the plan over the stock one that its style names.
void prepare_night(Node *root, Problems *problems);
void validate_night(const Node *root, Problems *problems);
