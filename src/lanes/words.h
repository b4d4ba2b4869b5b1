// A 16-bit number a lane, for the dice, however wide the lanes are.
//
// Byte lanes need two registers for that: one part has the even lanes, and the other the odd. So a
// lane's word lies over its byte, and neither moves far to become the other.
#pragma once

#include "lanes/lanes.h"

enum { PARTS = 16 / LANE_BITS };

typedef struct {
    Part part[PARTS];
} Words;

#define FOR_EACH_PART(p) _Pragma("GCC unroll 2") for (int p = 0; p < PARTS; p++)

#if LANE_BITS == 16

INLINE Words words_of(Lanes value) {
    return (Words){{value}};
}

// Each word must fit in a lane.
INLINE Lanes lanes_of(Words words) {
    return words.part[0];
}

INLINE Part part_choose(Mask mask, int part, Part yes, Part no) {
    (void)part;
    return lanes_choose(mask, yes, no);
}

#else

typedef int16_t SignedPart __attribute__((vector_size(sizeof(Part))));

INLINE Words words_of(Lanes value) {
    return (Words){{(Part)value & 0xFF, (Part)value >> 8}};
}

INLINE Lanes lanes_of(Words words) {
    return (Lanes)(words.part[0] | words.part[1] << 8);
}

INLINE Part part_choose(Mask mask, int part, Part yes, Part no) {
    Part bytes = (Part)only(mask, -1);
    Part where = (Part)((SignedPart)(part ? bytes : bytes << 8) >> 8);
#ifdef LANES_AVX2
    return (Part)blend_bytes((Lanes)~where, (Lanes)no, (Lanes)yes); // which reads `no` from memory
#else
    return no ^ ((no ^ yes) & where);
#endif
}

#endif

INLINE Words words_choose(Mask mask, Words yes, Words no) {
    FOR_EACH_PART (p)
        no.part[p] = part_choose(mask, p, yes.part[p], no.part[p]);
    return no;
}

// GCC would turn a product with a constant that it can see into a slower chain of shifts and adds.
INLINE Words word_factor(int constant) {
    Part factor = (Part){0} + (uint16_t)constant;
#if LANE_COUNT > 1 && defined(__x86_64__) && !defined(LANES_GENERIC)
    __asm__("" : "+v"(factor));
#endif
    Words words;
    FOR_EACH_PART (p)
        words.part[p] = factor;
    return words;
}

// The lower and upper halves of the unsigned product.
INLINE Words product_low(Words a, Words b) {
    FOR_EACH_PART (p)
        a.part[p] = (Part)(a.part[p] * b.part[p]);
    return a;
}

INLINE Words product_high(Words a, Words b) {
    FOR_EACH_PART (p)
        a.part[p] = part_multiply_high(a.part[p], b.part[p]);
    return a;
}

INLINE Words words_min(Words a, Words b) {
    FOR_EACH_PART (p)
        a.part[p] = part_min(a.part[p], b.part[p]);
    return a;
}

// Each of `b` must fit in a lane.
INLINE Mask words_below(Words a, Words b) {
    FOR_EACH_PART (p)
        a.part[p] = part_excess(b.part[p], a.part[p]);
    return lanes_overlap(lanes_of(a), lanes_of(a));
}

// Reads each word as a fraction, and gives the whole part of so many `ways`, which fit in a lane.
INLINE Lanes scaled_to(Words fraction, int ways) {
    Part scaled = product_high(fraction, word_factor(ways)).part[0];
    if (PARTS == 2)
        scaled |= product_high(fraction, word_factor(ways << 8)).part[PARTS - 1] & 0xFF00;
    return (Lanes)scaled;
}
