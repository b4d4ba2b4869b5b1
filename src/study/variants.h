// Plays variants of one scenario. All studies get their counts here.
// A variant is built only while it is played, so memory holds just the counts.
#pragma once

#include "engine/jobs.h"
#include "study/measures.h"
#include "study/sums.h"

// A paired variant has three rows of Sums, and any other just its own.
enum { OWN_SUMS, BASE_SUMS, DIFFERENCE_SUMS, PAIRED_ROWS };

typedef struct {
    const DaybreakScenario *base;
    const DaybreakScenario *start; // what the changes apply to, if not the base
    int count;
    // A NULL-terminated list of PATH=VALUE. Threads call it at once. A variant that is not a sound
    // scenario is left with no trials.
    const char *const *(*changes)(Arena *arena, const void *context, int variant);
    const void *context;
    bool is_paired; // each is also set against the base, trial by trial
    // If not 0, variant i plays the trials from this times i + 1 on. Otherwise all share their
    // dice.
    uint64_t dice_apart;
    Measure measure;    // that the study is about
    bool skips_illegal; // a variant that has changes and breaks the game's limits is not played
} Variants;

// Some of the variants, and which trials they are to play, counting from --first-trial.
typedef struct {
    const int *which; // NULL for all
    int count;
    uint64_t from, to;
    bool is_whole_study; // as in Jobs
    uint64_t trials_to_come;
} Round;

// How many Sums each row has.
int measures_of(const Variants *variants);
// What a measure's sums must be multiplied by to give its value.
double unit_of(const Variants *variants, int measure);
// The mean of the study's own measure in a row.
Interval level_of(const Variants *variants, const Sums *row);
// The share of a row's trials that did not end.
Interval unresolved_in(const Variants *variants, const Sums *row);
// How each variant breaks the game's limits, or "". NULL if none does.
const char **list_illegal(Arena *arena, const Variants *variants);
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
