// What a night's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting night_settings[];

void validate_night(const Node *root, Problems *problems);
