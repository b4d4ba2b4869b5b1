// Scenarios as JSON, for programs and editors. Callers own what these return.
#pragma once

#include "games/game.h"

#include <jansson.h>

// The games' settings as a JSON Schema (draft 7). It takes only the usual spelling of keys and
// values, though the program takes others too.
json_t *scenario_schema(void);
// A checked scenario, or any part of one.
json_t *settings_json(const Node *node);
// Each of a game's settings, with its "path", "range", "default" and "help".
json_t *settings_list(const Game *game);
