// A run's result for programs. Callers own what these return.
#pragma once

#include "engine/result.h"

// {NAME: {"count", "p", "low", "high"}} and {NAME: {"mean", "low", "high"}}, from folded cells.
json_t *outcomes_json(const Layout *layout, const int64_t *cells);
json_t *metrics_json(const Layout *layout, const int64_t *cells);
json_t *run_json(const DaybreakResult *result);
// A checked scenario, or any part of one.
json_t *settings_json(const Node *node);
