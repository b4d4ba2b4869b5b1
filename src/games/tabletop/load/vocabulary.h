// The moments and facts that users' effects may name on a table.
#pragma once

#include "effects/vocabulary.h"

extern const Setting tabletop_moments[];
extern const Vocabulary tabletop_vocabulary;

// What the settings cannot check of `attributes` or `house_rules`.
void validate_table_effects(const Node *definitions, Problems *problems);
