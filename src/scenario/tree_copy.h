// Copying and comparing whole trees, which a study does for each of its variants.
#pragma once

#include "scenario/node.h"

// Unlike node_clone, the copy shares the original's texts, and so must not outlive them.
Node *copy_tree(Arena *arena, const Node *root);
bool same_origin(Origin a, Origin b);
// Whether two trees that are not yet checked say the same, in the same places, by the same authors.
bool same_tree(const Node *a, const Node *b);
