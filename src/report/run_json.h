// A run's result for programs.
#pragma once

#include "engine/result.h"

// The caller owns it.
json_t *run_json(const DaybreakResult *result);
