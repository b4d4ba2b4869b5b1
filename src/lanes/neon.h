// The primitives for 64-bit Arm.
#pragma once

#include <arm_neon.h>

#define PER_ISA(name) name##_neon
#define LANE_COUNT (128 / LANE_BITS)

#if LANE_BITS == 8
#define SIGNED(verb, a, b) (Lanes) verb##_s8((int8x16_t)(a), (int8x16_t)(b))
#else
#define SIGNED(verb, a, b) (Lanes) verb##_s16((int16x8_t)(a), (int16x8_t)(b))
#endif

#include "lanes/vector_masks.h"

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return (Lanes)vbslq_u16((uint16x8_t)mask, (uint16x8_t)yes, (uint16x8_t)no);
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return SIGNED(vminq, a, b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return SIGNED(vmaxq, a, b);
}

INLINE Part part_min(Part a, Part b) {
    return (Part)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

INLINE Part part_excess(Part a, Part b) {
    return (Part)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

INLINE Part part_multiply_high(Part a, Part b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (Part)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    return (Lanes)vqtbl1q_u8(vld1q_u8(table->at), (uint8x16_t)index);
}

INLINE uint64_t mask_bits(Mask mask) {
#if LANE_BITS == 8
    uint8x16_t bits = (uint8x16_t)mask & vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
#else
    return vaddvq_u16((uint16x8_t)((Lanes)mask & (Lanes){1, 2, 4, 8, 16, 32, 64, 128}));
#endif
}

INLINE bool any(Mask mask) {
    return vmaxvq_u32((uint32x4_t)mask) != 0;
}
