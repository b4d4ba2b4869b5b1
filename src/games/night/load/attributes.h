// Who has which attribute, and how each moment's effects are best played.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

// Whether an attribute of this squaddie's, or a house rule, has the key that names the trait.
bool has_trait(const Node *root, const Node *man, Trait trait);
void validate_attributes(const Node *root, Problems *problems);
// Adds a figure or a weapon, as one bit, to the column of each attribute that its entry lists.
void add_bearer(const NightModel *model, uint16_t *by_attribute, const Node *entry, int index);
// Call once the figures and the items are built.
void fold_effects(NightModel *model);
