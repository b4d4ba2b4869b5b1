// The primitives for one lane, in plain integers. This header also says what each one means.
#pragma once

#ifdef LANES_TELLER
#define PER_ISA(name) name##_teller
#else
#define PER_ISA(name) name##_scalar
#endif
#define LANE_COUNT 1

typedef uint16_t Lanes;
typedef uint16_t Part; // a register of 16-bit numbers, for lanes/words.h
typedef uint16_t Mask; // all ones or all zeros

INLINE Mask lanes_equal(Lanes a, Lanes b) {
    return (Mask) - (a == b);
}

INLINE Mask lanes_greater(Lanes a, Lanes b) {
    return (Mask) - ((int16_t)a > (int16_t)b);
}

INLINE Mask lanes_at_most(Lanes a, Lanes b) {
    return (Mask) - ((int16_t)a <= (int16_t)b);
}

// Whether they share a bit.
INLINE Mask lanes_overlap(Lanes a, Lanes b) {
    return (Mask) - ((a & b) != 0);
}

INLINE Mask lanes_disjoint(Lanes a, Lanes b) {
    return (Mask) - ((a & b) == 0);
}

INLINE Lanes lanes_only(Mask mask, Lanes value) {
    return mask & value;
}

INLINE Lanes lanes_choose(Mask mask, Lanes yes, Lanes no) {
    return mask ? yes : no;
}

INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return (int16_t)a < (int16_t)b ? a : b;
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (int16_t)a > (int16_t)b ? a : b;
}

// Unsigned.
INLINE Part part_min(Part a, Part b) {
    return a < b ? a : b;
}

// Unsigned, and never under 0.
INLINE Part part_excess(Part a, Part b) {
    return a > b ? a - b : 0;
}

// The upper half of the unsigned product.
INLINE Part part_multiply_high(Part a, Part b) {
    return (Part)((uint32_t)a * b >> 16);
}

// Each of a lane's two bytes, 0 to 15, indexes the table. An upper byte of 0x80 gives 0.
INLINE Lanes lanes_shuffle(const ByteTable *table, Lanes index) {
    return (Lanes)(table->at[index & 15] | (index & 0x8000 ? 0 : table->at[index >> 8 & 15] << 8));
}

// Bit i is set if the mask holds in lane i.
INLINE uint64_t mask_bits(Mask mask) {
    return mask & 1;
}

INLINE bool any(Mask mask) {
    return mask != 0;
}
