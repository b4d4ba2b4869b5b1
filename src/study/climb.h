// The search behind `advise`. It races every alternative to a side's plan, adopts those that
// clearly gain on dice of their own, and goes on from the new plan until none does.
#pragma once

#include "games/decisions.h"
#include "study/tree.h"
#include "study/variants.h"

typedef struct {
    Runner *runner;
    int side;
    Measure measure;     // to raise
    bool is_reversed;    // it is the first side's score, and the second side is advised
    uint64_t trials;     // to confirm with; the search's are in proportion
    uint64_t next_trial; // the first that nothing has played yet
    int plays_to_come;   // a guess at the work that is left, in `trials`, for the progress bar
    int tried;           // alternatives, so far
    bool is_cut_short;   // the plan was still improving when the search had to end
} Climb;

Decisions decisions_of(Arena *arena, const DaybreakScenario *scenario, int side);
// Each list of changes paired with `base`, about the measure. They apply to `start`, or else to
// `base`.
Variants paired_plans(const Climb *climb, const DaybreakScenario *base,
                      const DaybreakScenario *start, const Texts *plans, int count);
// What the side gains by one of those, from the sums of all.
Interval gain_of(const Climb *climb, const Variants *plans, const Sums *sums, int plan);
// Whether a gain is clear, and large enough to be worth a player's attention.
bool is_worthwhile(Interval gain);
// Adds to `sums` so many trials of each plan, on dice that nothing has played yet.
bool play_fresh(Climb *climb, const Variants *plans, uint64_t trials, Sums *sums,
                DaybreakError *error);
// The scenario with the best plan found, which the caller frees. NULL if the study must end.
DaybreakScenario *climb_from(Climb *climb, const DaybreakScenario *start, DaybreakError *error);
