// The exact odds of an attack, from the words of a question to JSON and to text.
#pragma once

#include "games/odds.h"

#include <stdio.h>

// Asks the scenario's game, as games/odds.h describes.
json_t *exact_odds(const DaybreakScenario *scenario, const char *const *words,
                   const OddsOptions *options, DaybreakError *error);
void print_odds(FILE *out, const json_t *odds);
