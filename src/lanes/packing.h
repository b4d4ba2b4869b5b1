// Packing writes the chosen lanes of a vector side by side in memory, in their order. Unpacking
// reads them back into chosen lanes. Both may touch a whole vector's worth of memory.
#pragma once

#include "lanes/shuffles.h"
#include "lanes/words.h"

typedef struct {
    Lanes order;
    Mask chosen;
    size_t in_first_half;
} Packing;

#if defined(LANES_AVX512)

// Without VBMI2, only lanes of 32 bits can be compressed or expanded. So that is done to the lanes'
// numbers, half at a time, and the result is a permutation.
#define NUMBERS _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)

INLINE Packing packing_of(Mask chosen) {
    __m512i low = _mm512_mask_compress_epi32(NUMBERS, (__mmask16)chosen, NUMBERS);
    __m512i high = _mm512_mask_compress_epi32(NUMBERS, (__mmask16)(chosen >> 16), NUMBERS);
    int in_low = __builtin_popcount(chosen & 0xFFFF);
    Mask is_high = at_least(lane_numbers(), in_low);
    Lanes place = (lane_numbers() + only(is_high, 16 - in_low)) * 2;
    return (Packing){(Lanes)_mm512_permutex2var_epi16(low, (__m512i)place, high) +
                     only(is_high, 16)};
}

INLINE Packing unpacking_of(Mask chosen) {
    __m512i low = _mm512_mask_expand_epi32(NUMBERS, (__mmask16)chosen, NUMBERS);
    __m512i high = _mm512_mask_expand_epi32(NUMBERS, (__mmask16)(chosen >> 16), NUMBERS);
    return (Packing){(Lanes)_mm512_permutex2var_epi16(low, (__m512i)(lane_numbers() * 2), high) +
                         only(0xFFFF0000, __builtin_popcount(chosen & 0xFFFF)),
                     chosen};
}

INLINE void pack(Lane *to, Lanes value, Packing packing) {
    _mm512_storeu_si512(to, _mm512_permutexvar_epi16((__m512i)packing.order, (__m512i)value));
}

INLINE Lanes unpack(const Lane *from, Lanes others, Packing packing) {
    return (Lanes)_mm512_mask_permutexvar_epi16((__m512i)others, packing.chosen,
                                                (__m512i)packing.order, _mm512_loadu_si512(from));
}

#undef NUMBERS

#elif defined(LANES_AVX2)

// A shuffle moves bytes, and only within a half of the vector. So each half is packed by itself.
INLINE Packing by_halves(const HalfShuffle shuffles[256], Mask chosen) {
    uint32_t bits =
        (uint32_t)_mm256_movemask_epi8(_mm256_packs_epi16((__m256i)chosen, (__m256i)chosen));
    __m256i order = _mm256_loadu2_m128i((const __m128i *)&shuffles[bits >> 24],
                                        (const __m128i *)&shuffles[bits & 0xFF]);
    return (Packing){(Lanes)order, chosen, (size_t)__builtin_popcount(bits & 0xFF)};
}

INLINE Packing packing_of(Mask chosen) {
    return by_halves(packing_shuffles, chosen);
}

INLINE Packing unpacking_of(Mask chosen) {
    return by_halves(unpacking_shuffles, chosen);
}

INLINE void pack(Lane *to, Lanes value, Packing packing) {
    _mm256_storeu2_m128i((__m128i *)(to + packing.in_first_half), (__m128i *)to,
                         _mm256_shuffle_epi8((__m256i)value, (__m256i)packing.order));
}

INLINE Lanes unpack(const Lane *from, Lanes others, Packing packing) {
    __m256i halves =
        _mm256_loadu2_m128i((const __m128i *)(from + packing.in_first_half), (const __m128i *)from);
    return choose(packing.chosen, (Lanes)_mm256_shuffle_epi8(halves, (__m256i)packing.order),
                  others);
}

#endif
