// Factions' classes and weapons, from a BattleScribe game system (.gst) and its catalogues (.cat).
#pragma once

#include "scenario/problems.h"

// By its extension.
bool is_battlescribe_file(const char *path);
// A scenario tree with no sides, or NULL with a mistake. `paths` ends with NULL. `notes` gets lines
// for the user on what was read, and on all that was changed or is not played.
Node *read_battlescribe(const char *const *paths, const char **notes, Problems *problems);
