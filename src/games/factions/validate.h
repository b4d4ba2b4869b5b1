// The mistakes in a Factions scenario that its settings table cannot find.
#pragma once

#include "games/factions/model.h"
#include "scenario/problems.h"

void validate_factions(const Node *root, Problems *problems);

// An entry's x and y, and for a piece of terrain its width and depth too.
Point entry_point(const Node *entry);
Box entry_box(const Node *piece);
