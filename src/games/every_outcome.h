// Exact odds from the rules themselves. A step of the rules is played for every way that its dice
// can fall, and the states that it leads to are merged, by their bytes, with their chances. The
// rules must be built with lanes/every_roll.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_STATES = 4096, MOST_WAYS_TRIED = 4000000 };

typedef struct {
    size_t size; // of a state, which is a multiple of 8 and has no stray bytes
    int count;
    char *states;
    double *chances;
    uint64_t *hashes;
    int ways_tried;
    bool is_too_large; // a limit was passed, and the chances mean nothing
} Outcomes;

// Changes a state, rolling whatever dice it needs.
typedef void RuleStep(void *state, const void *context);
// ANY_ORDER is far quicker, for a step whose dice are all alike, as many whatever they show, and
// read in no order.
typedef enum { IN_ORDER, ANY_ORDER } DiceOrder;

// The one state, for certain. Free it with free_outcomes.
Outcomes certain_outcome(const void *state, size_t size);
void free_outcomes(void *outcomes);
void take_step(Outcomes *outcomes, RuleStep *step, DiceOrder order, const void *context);

static inline const void *outcome_state(const Outcomes *outcomes, int index) {
    return outcomes->states + (size_t)index * outcomes->size;
}
