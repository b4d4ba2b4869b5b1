// What a run of Factions counts, and its charts.
#pragma once

#include "games/factions/load/factions.h"
#include "games/layout.h"

void declare_factions_counts(Factions *factions, Layout *layout);
void fold_factions_counts(const void *loaded, const Layout *layout, int64_t *cells);
