// Numbers that may outgrow a byte lane: running counts, and the places of cells to count in.
#pragma once

#include "lanes/lanes.h"

// 16 bits a lane. + - and * work as usual.
#if LANE_BITS == 16
typedef Lanes Wide;
typedef LaneArray WideArray;
#define WIDE(lanes) (lanes)
#else
typedef uint16_t Wide __attribute__((vector_size(2 * LANE_COUNT)));
typedef union {
    Wide all;
    uint16_t at[LANE_COUNT];
} WideArray;
#define WIDE(lanes) __builtin_convertvector(lanes, Wide)
#endif

// Counts up to 32767. Its lowest digit is first.
typedef struct {
    Lanes digit[16 / LANE_BITS];
} Counter;

INLINE void count_up(Counter *counter, Mask when) {
    counter->digit[0] = plus_one(when, counter->digit[0]);
#if LANE_BITS == 8
    Mask carries = when & is(counter->digit[0], 0);
    if (__builtin_expect(any(carries), false))
        update(carries, counter->digit[1], counter->digit[1] + 1);
#endif
}

INLINE void reset_counter(Counter *counter, Mask when) {
    for (int i = 0; i < 16 / LANE_BITS; i++)
        update(when, counter->digit[i], 0);
}

INLINE Mask counter_is(const Counter *counter, int number) {
    Mask same = ALL_LANES;
    for (int i = 0; i < 16 / LANE_BITS; i++)
        same &= is(counter->digit[i], number >> i * LANE_BITS);
    return same;
}

#if LANE_BITS == 8
#define COUNTED(counter) (WIDE((counter).digit[0]) | WIDE((counter).digit[1]) << 8)
#else
#define COUNTED(counter) (counter).digit[0]
#endif
