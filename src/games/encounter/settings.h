// What an encounter's scenario may say.
#pragma once

#include "games/game.h"

extern const Setting encounter_settings[];

void prepare_encounter(Node *root, Problems *problems);
void validate_encounter(const Node *root, Problems *problems);
