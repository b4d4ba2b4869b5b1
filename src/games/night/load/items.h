// Which weapons are items, and where they are to be found. An item is a weapon that a search can
// turn up or that someone starts with. Each copy of it has its own place in the model.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

// How many items there are of this weapon.
int count_copies(const Node *root, const Node *weapon);
void validate_items(const Node *root, Problems *problems);
// Call once the house and the squad are built.
void build_items(const Node *root, NightModel *model, Arena *arena);
// The copies of the item of that name, or none if that weapon is no item.
uint16_t items_named(const NightModel *model, const char *name);
