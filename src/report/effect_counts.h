// How often the user's attributes and house rules came into play in a run.
#pragma once

#include "engine/result.h"
#include "report/page.h"

// These do nothing for a run that has none.
void add_effect_section(Page *page, const DaybreakResult *result);
void warn_of_idle_effects(Page *page, const DaybreakResult *result);
// {NAME: {"times", "trials", "p", "low", "high"}}, which the caller owns.
json_t *effects_json(const DaybreakResult *result);
