// What is counted of an encounter, and how it is shown.
#pragma once

#include "games/encounter/load/model.h"
#include "games/layout.h"

void declare_encounter_counts(Encounter *encounter, Layout *layout);
void fill_loss_metrics(const void *model, const Layout *layout, int64_t *cells);
void fold_encounter_counts(const void *model, const Layout *layout, int64_t *cells);

// The parts of those, for a game that keeps time in other `steps`, such as "turns". Its first
// metrics are the length and then each side's losses.
void declare_endings(Encounter *encounter, Layout *layout, const char *steps, int most_steps);
void declare_casualties(Encounter *encounter, Layout *layout);
MoraleCells declare_morale(Layout *layout, Axis time);
void fold_casualties(const void *model, const Layout *layout, int64_t *cells);
