// From checked settings to what the rules play.
#pragma once

#include "games/factions/load/vocabulary.h"

// The rules' numbers, the table, the mission, and the attributes that the vocabulary fields.
void load_rules(Factions *factions, const Vocabulary *vocabulary, const Node *root);
void load_crews(Factions *factions, const Node *root, Arena *arena);
