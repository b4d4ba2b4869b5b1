// The random choices of a search. They follow from the seed, so a search can be run again.
#pragma once

#include <Random123/philox.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    philox4x32_key_t key;
    philox4x32_ctr_t counter, bits;
    int left; // of `bits`
} Picks;

// No trial's counter has its last word full, so these are not any trial's dice.
static inline Picks picks_from(uint64_t seed) {
    return (Picks){{{(uint32_t)seed, (uint32_t)(seed >> 32)}}, {{0, 0, 0, UINT32_MAX}}};
}

static inline uint32_t pick_bits(Picks *picks) {
    if (!picks->left) {
        picks->counter.v[1] += !++picks->counter.v[0];
        picks->bits = philox4x32(picks->counter, picks->key);
        picks->left = 4;
    }
    return picks->bits.v[--picks->left];
}

static inline int pick_below(Picks *picks, int limit) {
    return (int)((uint64_t)pick_bits(picks) * (uint64_t)limit >> 32);
}

static inline bool one_in(Picks *picks, int count) {
    return !pick_below(picks, count);
}

// Above 0 and below 1.
static inline double pick_share(Picks *picks) {
    return (pick_bits(picks) + 0.5) / 0x1p32;
}
