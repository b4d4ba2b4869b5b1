// What a study can ask about. The measures are a scenario's outcomes (0 or 1 in each trial), then
// its metrics, and then one blend of outcomes if the study asks about one: the score, or A+B.
#pragma once

#include "daybreak/daybreak.h"
#include "games/layout.h"

enum { MAX_MEASURES = MAX_OUTCOMES + MAX_METRICS };

// The one that a study's answer is about.
typedef struct {
    int index;
    const char *name;
    const char *phrase; // for an outcome, or ""
    bool is_share, is_default;
    // A blend takes this weight from each outcome, and leaves out trials whose weight is NOT_ENDED.
    // `whole` is the weight that counts as 1, and is 0 for any other measure.
    int weights[MAX_OUTCOMES], whole;
} Measure;

// These two leave out the blend.
int measure_count(const Layout *layout);
const char *measure_name(const Layout *layout, int measure);
// By its name, or the first outcome for NULL. False, with an error about `option`, if there is
// none.
bool read_measure(Arena *arena, const Layout *layout, const char *option, const char *name,
                  Measure *measure, DaybreakError *error);
// What the score adds up, in words: "red plus half of draw".
const char *score_formula(Arena *arena, const Layout *layout);
// What follows a side's name in a measure's: "" or ".dead". NULL if it is not that side's.
const char *after_side(const char *name, const char *side);
// For each of the base's measures, the other's outcome or metric of that name, or -1. Outcomes that
// are left over, as sides with other names are, pair off in order, and their metrics go with them.
void match_measures(const Layout *base, const Layout *other, int own[MAX_MEASURES]);
