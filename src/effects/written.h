// Effects as a checked scenario holds them: going through them, and reading their facts and dice.
#pragma once

#include "effects/vocabulary.h"

// The effects under a moment's key, which holds one or a list. Any other key has none.
const Node *first_written(const Node *moment);
const Node *next_written(const Node *moment, const Node *effect);

// Each effect of an attribute or a house rule.
#define FOR_EACH_WRITTEN(effect, moment, attribute)                                                \
    FOR_EACH_CHILD (moment, attribute)                                                             \
        for (const Node *effect = first_written(moment); effect;                                   \
             effect = next_written(moment, effect))

int count_written(const Node *attribute);
// Whether the game's own data defines it, even if the scenario has changed it.
bool is_printed(const Node *attribute);

// Reads "in_cover", "other.has.stake" or "kitchen". The argument of `has` is the attribute's place
// in the scenario. False if there is no such fact.
bool read_fact(const Vocabulary *vocabulary, const Node *root, const char *text, FactCheck *fact);
// Reads "5+", "1-3" or "6".
bool read_faces(const char *text, int sides, int *lowest, int *highest);

// What the game fields, with all that effects in play can `gain`.
void find_fielded(const Vocabulary *vocabulary, const Node *root, Fielded *fielded);

static inline bool is_fielded(const Fielded *fielded, int place) {
    return fielded->on_a_figure[place] || fielded->on_a_weapon[place];
}
