// The vocabulary that rules are written in. Each lane of a vector plays its own trial.
//
//   Lanes   one 16-bit number a lane. + - * & | ^ ~ << >> work as usual, with constants too.
//   Mask    one yes or no a lane. Combine with & | ^ ~; ask with any().
//
// A rule never branches on a lane. It works out a Mask and applies its effect through only(),
// choose() or update(). `if (any(mask))` may skip work, but must never change what a lane does.
//
// The build picks one of the headers below with -DLANES_..., and each gives the same few
// primitives. Comparisons are signed. A file that defines BYTE_LANES first gets twice the lanes, of
// 8 bits each, with the same dice.
#pragma once

#include "lanes/table.h"

#include <stdbool.h>

// Forcing makes the compiler several times slower, so builds that need no speed do without.
#if defined(LANES_TELLER) || defined(LANES_GENERIC) || defined(LANES_UNHURRIED)
#define INLINE static inline __attribute__((unused))
#define FLATTENED
#else
#define INLINE static inline __attribute__((always_inline, unused))
#define FLATTENED __attribute__((flatten))
#endif

#ifdef BYTE_LANES
#define LANE_BITS 8
typedef uint8_t Lane;
typedef int8_t SignedLane;
#else
#define LANE_BITS 16
typedef uint16_t Lane;
typedef int16_t SignedLane;
#endif

#if defined(LANES_AVX512)
#include "lanes/avx512.h"
#elif defined(LANES_AVX2) || defined(LANES_SSE4)
#include "lanes/sse4_avx2.h"
#elif defined(LANES_NEON)
#include "lanes/neon.h"
#elif defined(LANES_GENERIC)
#include "lanes/generic.h"
#else
#include "lanes/one_lane.h"
#endif

#define NO_LANES ((Mask){0})
#define ALL_LANES ((Mask)~NO_LANES)

INLINE Lanes lanes_splat(int value) {
    return (Lanes){0} + (Lane)value;
}

INLINE Lanes lanes_itself(Lanes value) {
    return value;
}

// These macros let a plain int stand wherever Lanes may.
#define LANES(x) _Generic((x), Lanes : lanes_itself, default : lanes_splat)(x)

#define is(a, b) lanes_equal(LANES(a), LANES(b))
#define over(a, b) lanes_greater(LANES(a), LANES(b))
#define under(a, b) over(b, a)
#define at_most(a, b) lanes_at_most(LANES(a), LANES(b))
#define at_least(a, b) at_most(b, a)
#define lower_of(a, b) lanes_min(LANES(a), LANES(b))
#define higher_of(a, b) lanes_max(LANES(a), LANES(b))

// The value where the mask holds, and 0 elsewhere.
#define only(mask, value) lanes_only(mask, LANES(value))
#define choose(mask, yes, no) lanes_choose(mask, LANES(yes), LANES(no))
// The variable is read last, so the mask and the value may come from rules that change it.
#define update(mask, variable, value)                                                              \
    do {                                                                                           \
        Mask where_ = (mask);                                                                      \
        __auto_type value_ = (value);                                                              \
        (variable) = choose(where_, value_, variable);                                             \
    } while (0)

// The number, with 1 added where the mask holds.
INLINE Lanes plus_one(Mask mask, Lanes number) {
#ifdef LANES_AVX512
    return lanes_choose(mask, number + 1, number);
#else
    return number - (Lanes)mask; // which is all ones there
#endif
}

// A condition that is the same in every lane, such as a switch in the scenario.
INLINE Mask whenever(bool condition) {
    return condition ? ALL_LANES : NO_LANES;
}

// As any(), for skipping work that among 64 lanes is wanted too often to be worth a branch.
INLINE bool maybe(Mask mask) {
    return LANE_COUNT == 64 || any(mask);
}

// `index` is 0 to 15.
INLINE Lanes look_up(const ByteTable *table, Lanes index) {
    return lanes_shuffle(table, index | (Lane)0x8000);
}

INLINE Lanes look_up_word(const WordTable *table, Lanes index) {
#if LANE_BITS == 8
    return look_up(&table->low, index);
#else
    return look_up(&table->low, index) | look_up(&table->high, index) << 8;
#endif
}

INLINE int lane_count(Mask mask) {
#if (defined(LANES_AVX2) || defined(LANES_SSE4)) && LANE_BITS == 16
    return count_in_mask(mask);
#endif
    return LANE_COUNT == 1 ? (int)mask_bits(mask) : __builtin_popcountll(mask_bits(mask));
}

// Lanes as an array, for the few steps that go lane by lane.
typedef union {
    Lanes all;
    Lane at[LANE_COUNT];
} LaneArray;

INLINE Lanes lane_numbers(void) {
    LaneArray numbers;
#pragma GCC unroll 64
    for (int lane = 0; lane < LANE_COUNT; lane++)
        numbers.at[lane] = (Lane)lane;
    return numbers.all;
}

#define FOR_EACH_LANE(lane, mask)                                                                  \
    for (uint64_t left_ = mask_bits(mask), lane;                                                   \
         left_ && ((lane) = LANE_COUNT == 1 ? 0 : (uint64_t)__builtin_ctzll(left_), true);         \
         left_ &= left_ - 1)
