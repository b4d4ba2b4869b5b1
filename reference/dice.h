// The dice of both reference simulators.
#ifndef REFERENCE_DICE_H
#define REFERENCE_DICE_H

// A fair baseline lets GSL inline its wrappers.
#ifndef HAVE_INLINE
#define HAVE_INLINE
#endif

#include <gsl/gsl_rng.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    gsl_rng *rng;
    uint64_t rolled;
} ReferenceDice;

// One of 0 to count - 1. A choice of one costs no roll.
static inline int pick(ReferenceDice *dice, int count) {
    if (count <= 1)
        return 0;
    dice->rolled++;
    return (int)gsl_rng_uniform_int(dice->rng, (unsigned long)count);
}

static inline int d6(ReferenceDice *dice) {
    return 1 + pick(dice, 6);
}

static inline bool chance(ReferenceDice *dice, double probability) {
    dice->rolled++;
    return gsl_rng_uniform(dice->rng) < probability;
}

static inline int highest_pass(int rep, bool six_always_fails) {
    return six_always_fails && rep > 5 ? 5 : rep;
}

// Rolls `count` dice and says how many came up `limit` or less.
static inline int count_at_most(ReferenceDice *dice, int count, int limit) {
    int found = 0;
    for (int i = 0; i < count; i++)
        if (d6(dice) <= limit)
            found++;
    return found;
}

#endif
