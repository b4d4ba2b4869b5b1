// The mistakes in attributes and house rules that a table of settings cannot see.
#pragma once

#include "effects/vocabulary.h"

// Facts, dice, and keys that need one another. Parts that were wrong are missing from the tree.
void check_effects(const Vocabulary *vocabulary, const Node *root, Problems *problems);
// For a scenario with no other mistake: the limits on what is in play, and attributes that someone
// has but that do nothing.
void check_effects_in_play(const Vocabulary *vocabulary, const Node *root, Problems *problems);
