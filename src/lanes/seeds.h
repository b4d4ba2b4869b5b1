// Starts a trial's two generators from Philox4x32-10 of (seed, trial number).
#pragma once

#include "lanes/dice.h"

#include <Random123/philox.h>

// A game that never restarts its dice says so first, and is spared seeding the spring.
#ifdef DICE_NEVER_RESTART
enum { SEED_WORDS = 2 };
#else
enum { SEED_WORDS = 4 };
#endif

enum { SEEDS_AT_ONCE = LANE_COUNT == 1 ? 1 : 64 };

// The seeds of consecutive trials. Made together, they vectorise.
typedef struct {
    uint32_t word[4][SEEDS_AT_ONCE];
} Seeds;

INLINE void make_seeds(Seeds *seeds, uint64_t seed, uint64_t first_trial) {
    philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    uint32_t low = (uint32_t)first_trial, high = (uint32_t)(first_trial >> 32);
    for (uint32_t i = 0; i < SEEDS_AT_ONCE; i++) {
        philox4x32_ctr_t trial = {{low + i, high + (low + i < low), 0, 0}};
        philox4x32_ctr_t words = philox4x32(trial, key);
        for (int j = 0; j < SEED_WORDS; j++)
            seeds->word[j][i] = words.v[j];
    }
}

// Seeds on their way into lanes: written lane by lane, then taken as vectors.
typedef struct {
    union {
        uint32_t at[LANE_COUNT];
#if LANE_COUNT == 1
        uint32_t all;
#else
        uint32_t all __attribute__((vector_size(4 * LANE_COUNT)));
#endif
    } word[4];
} SeedLanes;

INLINE void hand_seed(SeedLanes *lanes, uint32_t lane, const Seeds *seeds, uint32_t index) {
    for (int j = 0; j < SEED_WORDS; j++)
        lanes->word[j].at[lane] = seeds->word[j][index];
}

INLINE Lanes half_of_seed(const SeedLanes *lanes, int half) {
#if LANE_COUNT == 1
    return (Lanes)(lanes->word[half / 2].all >> (half % 2 * 16));
#else
    return __builtin_convertvector(lanes->word[half / 2].all >> (half % 2 * 16), Lanes);
#endif
}

INLINE void seed_generator(Generator *generator, Mask when, const SeedLanes *lanes, int first) {
    update(when, generator->a, half_of_seed(lanes, first));
    update(when, generator->b, half_of_seed(lanes, first + 1));
    update(when, generator->c, half_of_seed(lanes, first + 2));
    update(when, generator->counter, half_of_seed(lanes, first + 3));
}
