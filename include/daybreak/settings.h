// The games and what their scenarios may say. Each call gives JSON, which the caller frees.
#ifndef DAYBREAK_SETTINGS_H
#define DAYBREAK_SETTINGS_H

#include "daybreak.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

// {"games": {NAME: what it is}, "scenarios": [the stock scenarios' names]}
char *daybreak_games(void);
// A game's settings, each with "path", "range", "default" and "help".
char *daybreak_settings(const char *game, DaybreakError *error);
// A JSON Schema of every game's scenarios.
char *daybreak_schema(void);
// A scenario's "game" and "heading"; its "settings", with every default; and lists of sentences:
// what is "changed" from the stock scenario, its "description", what is "illegal", and "warnings".
char *daybreak_scenario_json(const DaybreakScenario *scenario);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
