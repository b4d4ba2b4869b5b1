// The primitives for SSE4.2 and AVX2, which differ only in width.
#pragma once

#include <immintrin.h>

#ifdef LANES_AVX2
#define PER_ISA(name) name##_avx2
#define LANE_COUNT (256 / LANE_BITS)
#define INTRINSIC(name) _mm256_##name
typedef __m256i Register;
#else
#define PER_ISA(name) name##_sse4
#define LANE_COUNT (128 / LANE_BITS)
#define INTRINSIC(name) _mm_##name
typedef __m128i Register;
#endif

#if LANE_BITS == 8
#define SIZED(verb) INTRINSIC(verb##_epi8)
#else
#define SIZED(verb) INTRINSIC(verb##_epi16)
#endif

#if LANE_BITS == 16 // byte lanes gain nothing by it
// These processors can only compare for "equal" and "greater". If GCC cannot see where such a mask
// came from, it folds the opposite into the next AND, where it would otherwise compare twice.
#define HIDE_ORIGIN(mask)                                                                          \
    if (!__builtin_constant_p((mask)[0]))                                                          \
    __asm__("" : "+x"(mask))
#endif

#include "lanes/vector_masks.h"

#ifdef LANES_AVX2
// By the top bit of each byte of `signs`. For the intrinsic, GCC 12 first compares those with 0.
INLINE Lanes blend_bytes(Lanes signs, Lanes yes, Lanes no) {
    Lanes chosen;
    __asm__("vpblendvb %3, %2, %1, %0" : "=x"(chosen) : "x"(no), "xm"(yes), "x"(signs));
    return chosen;
}
#endif

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
#if defined(LANES_AVX2) && LANE_BITS == 16
    if (!__builtin_constant_p(mask[0])) {
        if (__builtin_constant_p(yes[0]) && yes[0] == 0)
            return lanes_only(~mask, no);
        if (__builtin_constant_p(no[0]) && no[0] == 0)
            return lanes_only(mask, yes);
        return blend_bytes((Lanes)mask, yes, no);
    }
#endif
    return (Lanes)INTRINSIC(blendv_epi8)((Register)no, (Register)yes, (Register)mask);
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)SIZED(min)((Register)a, (Register)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)SIZED(max)((Register)a, (Register)b);
}

INLINE Part part_min(Part a, Part b) {
    return (Part)INTRINSIC(min_epu16)((Register)a, (Register)b);
}

INLINE Part part_excess(Part a, Part b) {
    return (Part)INTRINSIC(subs_epu16)((Register)a, (Register)b);
}

INLINE Part part_multiply_high(Part a, Part b) {
    return (Part)INTRINSIC(mulhi_epu16)((Register)a, (Register)b);
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    __m128i bytes = _mm_loadu_si128((const __m128i *)table->at);
#ifdef LANES_AVX2
    return (Lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), (Register)index);
#else
    return (Lanes)_mm_shuffle_epi8(bytes, (Register)index);
#endif
}

INLINE uint64_t mask_bits(Mask mask) {
#if LANE_BITS == 8
    return (uint32_t)INTRINSIC(movemask_epi8)((Register)mask);
#elif defined(LANES_AVX2)
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(
        _mm256_castsi256_si128((Register)mask), _mm256_extracti128_si256((Register)mask, 1)));
#else
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((Register)mask, _mm_setzero_si128()));
#endif
}

INLINE bool any(Mask mask) {
    return INTRINSIC(movemask_epi8)((Register)mask) != 0;
}

// Of 16-bit lanes, without packing them first.
INLINE int count_in_mask(Mask mask) {
    return (int)((unsigned)__builtin_popcount((unsigned)INTRINSIC(movemask_epi8)((Register)mask)) /
                 2);
}
