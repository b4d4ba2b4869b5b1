// Plays variants of one scenario. All studies get their counts here.
//
// A measure is one of the base scenario's outcomes (0 or 1 in each trial) or, after those, one of
// its metrics. A variant is built only while it is played, so memory holds just the counts.
#pragma once

#include "engine/jobs.h"

// One measure, summed over trials. The bounds are summed too, so that every field adds up.
typedef struct {
    int64_t trials, sum, squares, least, most;
} Sums;

// A paired variant has three rows of Sums, and any other just its own.
enum { OWN_SUMS, BASE_SUMS, DIFFERENCE_SUMS, PAIRED_ROWS };

typedef struct {
    const DaybreakScenario *base;
    const DaybreakScenario *start; // what the changes apply to, if not the base
    int count;
    // A NULL-terminated list of PATH=VALUE. Threads call it at once. A variant that is not a legal
    // scenario is left with no trials.
    const char *const *(*changes)(Arena *arena, const void *context, int variant);
    const void *context;
    bool is_paired; // each is also set against the base, trial by trial
    // If not 0, variant i plays the trials from this times i + 1 on. Otherwise all share their
    // dice.
    uint64_t dice_apart;
} Variants;

// Some of the variants, and which trials they are to play, counting from --first-trial.
typedef struct {
    const int *which; // NULL for all
    int count;
    uint64_t from, to;
    bool is_whole_study; // as in Jobs
    uint64_t trials_to_come;
} Round;

int measure_count(const Layout *layout);
const char *measure_name(const Layout *layout, int measure);
bool is_share_measure(const Layout *layout, int measure);
// The measure of that name, or the first for NULL. -1, with an error about `option`, if none is.
int find_measure(const Layout *layout, const char *option, const char *name, DaybreakError *error);
// How many Sums each variant has.
int sums_per_variant(const Variants *variants);
Sums *new_sums(Arena *arena, const Variants *variants);

// Adds to `sums`. False if the study must end: see play_jobs.
bool play_round(Runner *runner, const Variants *variants, Round round, Sums *sums,
                DaybreakError *error);
// The whole of a study: --trials of each variant, or else `usual`, or each until --precision.
bool play_all(Runner *runner, const Variants *variants, uint64_t usual, Sums *sums,
              DaybreakError *error);
// --trials, or else `usual`.
uint64_t trials_or(const Runner *runner, uint64_t usual);
// The most trials for a study that stops by a rule.
uint64_t trial_ceiling(const Runner *runner);

// The value is NAN where there were no trials.
Interval mean_of(Sums sums);
Interval difference_of(Sums sums);
// The same, for a share that was looked at again and again.
Interval anytime_difference_of(Sums sums);
// Of one trial.
double variance_of(Sums sums);
