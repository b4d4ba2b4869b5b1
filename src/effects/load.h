// From a sound scenario's attributes and house rules to the table that the rules read.
#pragma once

#include "effects/vocabulary.h"

// Fills in a zeroed table with what is in play. games/counts.h then declares its counts.
void load_effects(Effects *effects, const Vocabulary *vocabulary, const Node *root);
// The attributes in a checked list, or a single one, or NULL. Those not in play have no bit.
AttributeBits attribute_bits(const Effects *effects, const Node *names);
// The place in play of the attribute at this place in the scenario's `attributes`, or NOT_IN_PLAY.
int place_in_play(const Effects *effects, int defined_at);
// The user's own attributes and house rules that have effects, in play or not: the rows that are
// counted. `names` has room for MAX_ENTRIES + MAX_IN_PLAY. Returns how many.
int counted_names(const Node *root, const char **names);
// A line that names the user's attributes that nobody has, or "".
const char *describe_unused(const Vocabulary *vocabulary, const Node *root, Arena *arena);
