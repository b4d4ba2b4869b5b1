// What a run says of a night before its odds: what was added to the stock one, and what was
// assumed.
#pragma once

#include "scenario/node.h"

const char *describe_night(const Node *root, const void *model, Arena *arena);
