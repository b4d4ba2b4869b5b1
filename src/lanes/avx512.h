// The primitives for AVX-512 (F, BW, DQ, VL): 32 lanes of 16 bits, with masks in mask registers.
#pragma once

#include <immintrin.h>

#define PER_ISA(name) name##_avx512
#define LANE_COUNT (512 / LANE_BITS)

typedef Lane Lanes __attribute__((vector_size(64)));
typedef uint16_t Part __attribute__((vector_size(64)));
#if LANE_BITS == 8
#define SIZED(verb, end) _mm512_##verb##_epi8##end
typedef __mmask64 Mask;
#else
#define SIZED(verb, end) _mm512_##verb##_epi16##end
typedef __mmask32 Mask;
#endif

INLINE Mask lanes_equal(Lanes a, Lanes b) {
    return SIZED(cmpeq, _mask)((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_greater(Lanes a, Lanes b) {
    return SIZED(cmpgt, _mask)((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_at_most(Lanes a, Lanes b) {
    return SIZED(cmple, _mask)((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_overlap(Lanes a, Lanes b) {
    return SIZED(test, _mask)((__m512i)a, (__m512i)b);
}

INLINE Mask lanes_disjoint(Lanes a, Lanes b) {
    return SIZED(testn, _mask)((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_only(Mask mask, Lanes value) {
    return (Lanes)SIZED(maskz_mov, )(mask, (__m512i)value);
}

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    Lanes chosen = (Lanes)SIZED(mask_mov, )((__m512i)no, mask, (__m512i)yes);
    __asm__("" : "+v"(chosen)); // or it may become a masked store, which is slow to read back
    return chosen;
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)SIZED(min, )((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)SIZED(max, )((__m512i)a, (__m512i)b);
}

INLINE Part part_min(Part a, Part b) {
    return (Part)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

INLINE Part part_excess(Part a, Part b) {
    return (Part)_mm512_subs_epu16((__m512i)a, (__m512i)b);
}

INLINE Part part_multiply_high(Part a, Part b) {
    return (Part)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    __m512i bytes = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)table->at));
    return (Lanes)_mm512_shuffle_epi8(bytes, (__m512i)index);
}

INLINE uint64_t mask_bits(Mask mask) {
    return mask;
}

INLINE bool any(Mask mask) {
    return mask != 0;
}
