// What a league's results say: a ranking, circles, bands not worth fielding, and the equilibrium.
#pragma once

#include "study/roster/league.h"

// GROUP/mean, low and high, by band and enemy.
void add_scores(Study *study, const char *group, const League *league, const Tally *tallies);
// /scores, /places, /bands, /equilibrium and /circles.
void add_standings(Study *study, const League *league, const Tally *tallies, uint64_t seed);
