// Finds what a search has already seen, by a hash of it.
#pragma once

#include "base/arena.h"

#include <stdint.h>

// Start with {arena}.
typedef struct {
    Arena *arena;
    struct IndexSlot {
        uint64_t hash;
        void *item;
    } * slots;
    size_t count, room;
} Index;

// NULL if there is none.
void *find_in_index(const Index *index, uint64_t hash);
void add_to_index(Index *index, uint64_t hash, void *item);

// A hash of two numbers, in that order.
static inline uint64_t mix(uint64_t first, uint64_t second) {
    uint64_t bits = (first + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = ((bits ^ bits >> 32) + second) * UINT64_C(0xD6E8FEB86659FD93);
    return bits ^ bits >> 32;
}
