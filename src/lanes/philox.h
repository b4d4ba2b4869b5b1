// Blocks of Philox4x32-10, whose counter is the block's number.
#pragma once

#include "lanes/lanes.h"

#include <Random123/philox.h>
#include <string.h>

INLINE philox4x32_ctr_t block_of(uint64_t number, philox4x32_key_t key) {
    philox4x32_ctr_t counter = {{(uint32_t)number, (uint32_t)(number >> 32), 0, 0}};
    return philox4x32(counter, key);
}

#if defined(LANES_AVX2) || defined(LANES_AVX512)

// GCC vectorises the library's rounds with a shuffle round each product, which triples their time.
// Here a word is the lower half of a 64-bit lane, and the upper half is ignored.
typedef uint64_t Longs __attribute__((vector_size(sizeof(Lanes))));
enum {
    LONG_COUNT = sizeof(Longs) / 8,
    SIDE_BY_SIDE = 2,
    BLOCKS_A_CALL = SIDE_BY_SIDE * LONG_COUNT
};

#ifdef LANES_AVX2
#define ON_LONGS(verb, a, b) (Longs) _mm256_##verb((__m256i)(a), (__m256i)(b))
#define BLOCK_ORDER 0, 2, 1, 3 // which unpacking puts right
#else
#define ON_LONGS(verb, a, b) (Longs) _mm512_##verb((__m512i)(a), (__m512i)(b))
#define BLOCK_ORDER 0, 4, 1, 5, 2, 6, 3, 7
#endif

INLINE void philox_round(Longs words[4], const Longs key[2]) {
    Longs first = ON_LONGS(mul_epu32, words[0], (Longs){0} + PHILOX_M4x32_0);
    Longs second = ON_LONGS(mul_epu32, words[2], (Longs){0} + PHILOX_M4x32_1);
    words[0] = second >> 32 ^ (words[1] ^ key[0]);
    words[1] = second;
    words[2] = first >> 32 ^ (words[3] ^ key[1]);
    words[3] = first;
}

INLINE void make_blocks(uint32_t *to, uint64_t first, philox4x32_key_t key) {
    Longs words[SIDE_BY_SIDE][4] = {0};
    for (size_t i = 0; i < SIDE_BY_SIDE; i++) {
        words[i][0] = (Longs){BLOCK_ORDER} + (first + i * LONG_COUNT);
        words[i][1] = words[i][0] >> 32;
    }
    Longs keys[] = {(Longs){0} + key.v[0], (Longs){0} + key.v[1]};
#pragma GCC unroll 10
    for (int round = 0; round < 10; round++) {
        for (size_t i = 0; i < SIDE_BY_SIDE; i++)
            philox_round(words[i], keys);
        keys[0] += PHILOX_W32_0;
        keys[1] += PHILOX_W32_1;
    }
    for (size_t i = 0; i < SIDE_BY_SIDE; i++) {
        Longs low = (words[i][0] & UINT32_MAX) | words[i][1] << 32;
        Longs high = (words[i][2] & UINT32_MAX) | words[i][3] << 32;
        Longs blocks[] = {ON_LONGS(unpacklo_epi64, low, high), ON_LONGS(unpackhi_epi64, low, high)};
        memcpy(to + 4 * i * LONG_COUNT, blocks, sizeof blocks);
    }
}

#undef ON_LONGS
#undef BLOCK_ORDER

#else

enum { BLOCKS_A_CALL = 1 };

INLINE void make_blocks(uint32_t *to, uint64_t first, philox4x32_key_t key) {
    philox4x32_ctr_t block = block_of(first, key);
    memcpy(to, block.v, sizeof block.v);
}

#endif
