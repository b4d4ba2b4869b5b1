// What a study can ask about. A measure is one of a scenario's outcomes (0 or 1 in each trial) or,
// after those, one of its metrics.
#pragma once

#include "daybreak/daybreak.h"
#include "games/layout.h"

enum { MAX_MEASURES = MAX_OUTCOMES + MAX_METRICS };

int measure_count(const Layout *layout);
const char *measure_name(const Layout *layout, int measure);
bool is_share_measure(const Layout *layout, int measure);
// The measure of that name, or the first for NULL. -1, with an error about `option`, if none is.
int find_measure(const Layout *layout, const char *option, const char *name, DaybreakError *error);
// What follows a side's name in a measure's: "" or ".dead". NULL if it is not that side's.
const char *after_side(const char *name, const char *side);
// For each of the base's measures, the other's outcome or metric of that name, or -1. Outcomes that
// are left over, as sides with other names are, pair off in order, and their metrics go with them.
void match_measures(const Layout *base, const Layout *other, int own[MAX_MEASURES]);
