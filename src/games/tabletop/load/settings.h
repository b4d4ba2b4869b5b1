// What a tabletop game's scenario may say.
#pragma once

#include "games/game.h"
#include "games/tabletop/load/model.h"

extern const Setting tabletop_settings[], weight_settings[];

void prepare_tabletop(Node *root, Problems *problems);
void validate_tabletop(const Node *root, Problems *problems);
void build_tabletop(const Node *root, void *memory, Layout *layout);

// From a checked scenario: all but the cells.
PefRules read_pefs(const Node *root);
