// What is counted of an encounter, and how it is shown.
#pragma once

#include "games/encounter/model.h"
#include "games/layout.h"

void declare_encounter_counts(Encounter *encounter, Layout *layout);
void fold_encounter_counts(const void *model, const Layout *layout, int64_t *cells);
