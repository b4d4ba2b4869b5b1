// What a run of Factions counts, and its charts.
#pragma once

#include "games/factions/model.h"
#include "games/layout.h"

void declare_factions_counts(Factions *factions, Layout *layout);
void fold_factions_counts(const void *model, const Layout *layout, int64_t *cells);
