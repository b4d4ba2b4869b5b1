// Which weapons are items, and where they are to be found. An item is a weapon that a search can
// turn up or that someone starts with; there is one of each.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

void validate_items(const Node *root, Problems *problems);
// Call once the house and the squad are built.
void build_items(const Node *root, NightModel *model);
// The item of that name as a set, or 0 if that weapon is no item.
uint16_t item_named(const NightModel *model, const char *name);
