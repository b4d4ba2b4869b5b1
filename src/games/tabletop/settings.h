// What a tabletop game's scenario may say.
#pragma once

#include "games/game.h"
#include "games/tabletop/model.h"

extern const Setting tabletop_settings[];

void prepare_tabletop(Node *root, Problems *problems);
void validate_tabletop(const Node *root, Problems *problems);

// These read a checked scenario.
Box box_of(const Node *piece);
// All but the cells.
PefRules read_pefs(const Node *root);
