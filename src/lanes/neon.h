// The primitives for 64-bit Arm: 8 lanes.
#pragma once

#include <arm_neon.h>

#define PER_ISA(name) name##_neon
#define LANE_COUNT 8

typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t Mask __attribute__((vector_size(16)));

#include "lanes/vector_masks.h"

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return (Lanes)vbslq_u16((uint16x8_t)mask, (uint16x8_t)yes, (uint16x8_t)no);
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (Lanes)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE Lanes lanes_multiply_high(Lanes a, Lanes b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (Lanes)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    return (Lanes)vqtbl1q_u8(vld1q_u8(table->at), (uint8x16_t)index);
}

INLINE uint32_t mask_bits(Mask mask) {
    return vaddvq_u16((uint16x8_t)((Lanes)mask & (Lanes){1, 2, 4, 8, 16, 32, 64, 128}));
}

INLINE bool any(Mask mask) {
    return vmaxvq_u32((uint32x4_t)mask) != 0;
}
