// How a game answers `daybreak odds`.
#pragma once

#include "daybreak/daybreak.h"

#include <jansson.h>

// As typed: a text is NULL, and a switch 0, unless it was given. Lists end with NULL. All but
// `melee` are for Factions.
typedef struct {
    const char *pool, *stat, *luck, *bonus, *support, *harm, *injuries, *health, *radiation;
    const char **chems, **attributes, **target_attributes;
    int table, visible, aim, close, charge, unlucky, melee;
} OddsOptions;

// `words` are the command's arguments, and end with NULL. The caller owns the JSON, which is NULL
// on failure. But for Factions, which has keys of its own, it is
//   {"title": TEXT, "assumptions": [TEXT...], "figures": [{"name": TEXT, "results": {NAME:
//   CHANCE}}]}
typedef json_t *ExactOdds(const DaybreakScenario *scenario, const char *const *words,
                          const OddsOptions *options, DaybreakError *error);
