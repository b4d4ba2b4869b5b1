// The settings in which two checked scenarios differ.
#pragma once

#include "study/tree.h"

// The values are YAML, with "null" for what a scenario lacks.
typedef struct {
    Texts paths, before, after;
} Differences;

Differences differences_between(Arena *arena, const Node *before, const Node *after);
