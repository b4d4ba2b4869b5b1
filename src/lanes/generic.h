// The primitives for any width, without intrinsics: -DLANES_GENERIC=32. It is slow, and lets the
// tests play a width that the machine has no instructions for.
#pragma once

#define PER_ISA(name) name##_generic
#define LANE_COUNT (LANES_GENERIC * 16 / LANE_BITS)

#include "lanes/vector_masks.h"

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return ((Lanes)mask & yes) | ((Lanes)~mask & no);
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_choose(lanes_greater(a, b), b, a);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_choose(lanes_greater(a, b), a, b);
}

INLINE Part part_min(Part a, Part b) {
    return b ^ ((a ^ b) & (Part)(a < b));
}

INLINE Part part_excess(Part a, Part b) {
    return a - part_min(a, b);
}

INLINE Part part_multiply_high(Part a, Part b) {
    for (int i = 0; i < LANES_GENERIC; i++)
        a[i] = (uint16_t)((uint32_t)a[i] * b[i] >> 16);
    return a;
}

INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    uint8_t *bytes = (uint8_t *)&index;
    for (int i = 0; i < (int)sizeof index; i++)
        bytes[i] = bytes[i] & 0x80 ? 0 : table->at[bytes[i] & 15];
    return index;
}

INLINE uint64_t mask_bits(Mask mask) {
    uint64_t bits = 0;
    for (int i = 0; i < LANE_COUNT; i++)
        bits |= (uint64_t)(mask[i] & 1) << i;
    return bits;
}

INLINE bool any(Mask mask) {
    return mask_bits(mask) != 0;
}
