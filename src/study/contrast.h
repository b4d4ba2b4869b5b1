// Counts signs in two groups of trials: those that meet some conditions, and the rest.
//
// Watching a trial is far slower than playing it. So all are played, and of a large group only
// every so many are watched.
#pragma once

#include "engine/jobs.h"
#include "study/measures.h"
#include "study/signs.h"
#include "study/sums.h"

enum { THESE, THE_REST, GROUPS };

// Whole numbers alone, as a job's counts are.
typedef struct {
    Sums measures[GROUPS][MAX_MEASURES]; // of all that were played
    int64_t watched[GROUPS];
    int64_t shown[]; // by sign and group, among those
} Contrast;

// Fills a contrast that lives in the arena. False if the study must end: see play_jobs.
bool play_contrast(Arena *arena, Runner *runner, const Signs *signs, const Conditions *conditions,
                   uint64_t trials, Contrast **contrast, DaybreakError *error);
// How many of a group's trials show a sign, and how many could have.
int64_t times_shown(const Contrast *contrast, int sign, int group);
int64_t chances_of(const Contrast *contrast, const Signs *signs, int sign, int group);
