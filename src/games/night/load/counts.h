// What is counted of a night, and how it is shown.
#pragma once

#include "games/layout.h"
#include "games/night/load/model.h"

void declare_night_counts(NightModel *model, Layout *layout);
void fold_night_counts(const void *model, const Layout *layout, int64_t *cells);
