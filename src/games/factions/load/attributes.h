// Which attributes each weapon, class, model and chem has, and loading what they do.
#pragma once

#include "games/factions/load/vocabulary.h"

extern const Vocabulary factions_vocabulary;

// By place in the scenario's `attributes`.
typedef struct {
    bool has[MAX_ENTRIES];
    int8_t x[MAX_ENTRIES];
} Named;

// Adds those of a checked weapon, class or model, which may be NULL. A weapon's keys such as `aim`
// and `critical` name attributes too, and so does a Leader's rank.
void add_named(const Node *root, const Node *entry, Named *named);
// Marks them as in play.
void field_named(const Node *root, const Node *entry, bool *marks);
Holdings holdings_of(const Effects *effects, const Named *named);

// Fills in the effects, their verbs and the chems.
void load_attributes(Factions *factions, const Vocabulary *vocabulary, const Node *root);
// Reports the effects that Factions cannot play, and keys that name a removed attribute.
void validate_factions_effects(const Node *root, Problems *problems);
