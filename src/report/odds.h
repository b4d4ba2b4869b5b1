// The exact odds of a Factions test or attack, from the words of a question to JSON and to text.
#pragma once

#include "daybreak/daybreak.h"

#include <jansson.h>
#include <stdio.h>

// As typed: a text is NULL, and a switch 0, unless it was given. Lists end with NULL.
typedef struct {
    const char *pool, *stat, *luck, *bonus, *support, *harm, *injuries, *health, *radiation;
    const char **chems, **attributes, **target_attributes;
    int table, visible, aim, close, charge, unlucky;
} OddsOptions;

// `words` are ATTACKER WEAPON ... TARGET, and end with NULL. An attacker may be left out, and makes
// each attack up to the next one named. With `pool` the scenario may be NULL. The caller owns the
// JSON, which is NULL on failure.
json_t *exact_odds(const DaybreakScenario *scenario, const char *const *words,
                   const OddsOptions *options, DaybreakError *error);
void print_odds(FILE *out, const json_t *odds);
