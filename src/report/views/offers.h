// The bands that `build` and `price` found.
#pragma once

#include "report/estimates.h"
#include "report/page.h"

// A section for each, and one on what all or none of them buy. All but `shown` are details.
void add_offer_sections(Page *page, const Study *study, const char *title, int shown);
// A whole number, if it is one.
json_t *cost_json(double cost);
// null if there is no such band.
json_t *band_json(const Study *study, int offer);
// Sets "offers", "in_all" and "in_none".
void set_offered_bands(json_t *json, const Study *study);
// Adds the lines of the fact `notes` to the warnings.
void warn_of_notes(Page *page, const Study *study);
