// The primitives for any width, without intrinsics: -DLANES_GENERIC=32. It is slow, and lets the
// tests play a width that the machine has no instructions for.
#pragma once

#define PER_ISA(name) name##_generic
#define LANE_COUNT LANES_GENERIC
#define PRIMITIVE static __attribute__((noinline, unused)) // inlined, these take minutes to compile

typedef uint16_t Lanes __attribute__((vector_size(2 * LANE_COUNT)));
typedef int16_t Mask __attribute__((vector_size(2 * LANE_COUNT)));

PRIMITIVE Mask lanes_equal(Lanes a, Lanes b) {
    return a == b;
}

PRIMITIVE Mask lanes_greater(Lanes a, Lanes b) {
    return (Mask)a > (Mask)b;
}

PRIMITIVE Mask lanes_at_most(Lanes a, Lanes b) {
    return (Mask)a <= (Mask)b;
}

PRIMITIVE Mask lanes_below(Lanes a, Lanes b) {
    return a < b;
}

PRIMITIVE Mask lanes_overlap(Lanes a, Lanes b) {
    return (a & b) != 0;
}

PRIMITIVE Mask lanes_disjoint(Lanes a, Lanes b) {
    return (a & b) == 0;
}

PRIMITIVE Lanes lanes_only(Mask mask, Lanes value) {
    return (Lanes)mask & value;
}

PRIMITIVE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return ((Lanes)mask & yes) | ((Lanes)~mask & no);
}

PRIMITIVE Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_choose(lanes_greater(a, b), b, a);
}

PRIMITIVE Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_choose(lanes_greater(a, b), a, b);
}

PRIMITIVE Lanes lanes_multiply_high(Lanes a, Lanes b) {
    for (int i = 0; i < LANE_COUNT; i++)
        a[i] = (uint16_t)((uint32_t)a[i] * b[i] >> 16);
    return a;
}

PRIMITIVE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    for (int i = 0; i < LANE_COUNT; i++)
        index[i] = (uint16_t)(table->at[index[i] & 15] |
                              (index[i] & 0x8000 ? 0 : table->at[index[i] >> 8 & 15] << 8));
    return index;
}

PRIMITIVE uint32_t mask_bits(Mask mask) {
    uint32_t bits = 0;
    for (int i = 0; i < LANE_COUNT; i++)
        bits |= (uint32_t)(mask[i] & 1) << i;
    return bits;
}

PRIMITIVE bool any(Mask mask) {
    return mask_bits(mask) != 0;
}
