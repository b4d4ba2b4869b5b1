// A sheet of bands, with a row for each figure, as a roster's `bands`. Its columns are the game's
// settings for a figure or a side, so every game with rosters can be imported alike.
#pragma once

#include "games/game.h"
#include "store/sheet.h"

// Whether the row has a heading for figures' names, and another for their bands or a setting.
bool is_band_header(const Row *row);
// Adds a sheet's rows to `bands`, unchecked, with each value's cell as its origin. Returns how many
// columns mean nothing to this game, of which it warns.
int read_bands(const Game *game, const char *path, const Row *header, Node *bands,
               Problems *problems);
