// What `why` looks for in a trial. A sign is something that a trial either shows or does not, such
// as "the axe is found". They follow from a game's events and from the user's own rules.
#pragma once

#include "games/event_names.h"
#include "games/scenario.h"

enum { MAX_STEPS_WATCHED = 40, MAX_LOSSES_WATCHED = 16, EVERY_TRIAL = -1 };

typedef enum { OF_LOSSES, OF_FIRST_LOSS, OF_HAPPENING, OF_TEST, OF_OWN_RULE, TOPICS } Topic;
extern const char *const topic_names[TOPICS];

typedef struct {
    const char *sentence; // NULL for a place that stands for nothing
    Topic topic;
    int among; // the sign of the trials that it is a share of, or EVERY_TRIAL
} Sign;

// All that it points to lives in the arena that list_signs is given.
typedef struct {
    const DaybreakScenario *scenario;
    EventNames names;
    int test_count;
    const Table *rule_trials; // or NULL
    int count;
    Sign *at;
    // Where each run of signs begins.
    struct {
        int losses, any_fall, first_blood, figure, cause, culprit, test;
    } sides[2];
    int happenings, rules;
} Signs;

Signs list_signs(Arena *arena, const DaybreakScenario *scenario);
// "The side has lost at least so many by the end of this step", for 1 or more.
int loss_sign(const Signs *signs, int side, int step, int losses);
// Plays one trial on this thread, and fills in its row and whether it shows each sign. `cells` is
// room for the layout's.
void watch_trial(const Signs *signs, uint64_t seed, uint64_t trial, int64_t *cells, int16_t *row,
                 bool *shown);
