// The primitives for AVX-512 (F, BW, DQ, VL): 32 lanes, with masks in mask registers.
#pragma once

#include <immintrin.h>

#define PER_ISA(name) name##_avx512
#define LANE_COUNT 32

typedef uint16_t Lanes __attribute__((vector_size(64)));
typedef __mmask32 Mask;

INLINE Mask lanes_equal(Lanes a, Lanes b) {
    return _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_greater(Lanes a, Lanes b) {
    return _mm512_cmpgt_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_at_most(Lanes a, Lanes b) {
    return _mm512_cmple_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_below(Lanes a, Lanes b) {
    return _mm512_cmplt_epu16_mask((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_overlap(Lanes a, Lanes b) {
    return _mm512_test_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_disjoint(Lanes a, Lanes b) {
    return _mm512_testn_epi16_mask((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_only(Mask mask, Lanes value) {
    return (Lanes)_mm512_maskz_mov_epi16(mask, (__m512i)value);
}

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return (Lanes)_mm512_mask_mov_epi16((__m512i)no, mask, (__m512i)yes);
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_multiply_high(Lanes a, Lanes b) {
    return (Lanes)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    __m512i bytes = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table->at));
    return (Lanes)_mm512_shuffle_epi8(bytes, (__m512i)index);
}

INLINE uint32_t mask_bits(Mask mask) {
    return mask;
}

INLINE bool any(Mask mask) {
    return mask != 0;
}
