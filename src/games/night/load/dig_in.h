// The plan that suits any house: hold the best room together, fetch what is worth fetching from
// the rooms next to it, and break off any melee that allows it.
#pragma once

#include "scenario/node.h"

// The plan's keys for a scenario that is not yet checked, or NULL if that has mistakes.
Node *plan_to_dig_in(const Node *root, Arena *arena);
