// Counting bits, and going between a lone bit and its position.
#pragma once

#include "lanes/words.h"

INLINE Lanes count_bits(Lanes bits) {
    static const ByteTable in_nibble = {{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}};
    Lane nibbles = (Lane)0x0F0F;
    Lanes count =
        lanes_shuffle(&in_nibble, bits & nibbles) + lanes_shuffle(&in_nibble, bits >> 4 & nibbles);
#if LANE_BITS == 16
    count = (Lanes)(count + (count << 8)) >> 8;
#endif
    return count;
}

// `index` is 0 to 15.
INLINE Lanes bit_at(Lanes index) {
    static const ByteTable bits = {{1, 2, 4, 8, 16, 32, 64, 128}};
    return lanes_shuffle(&bits, (Lanes)(index * (Lane)0x0101) ^ (Lane)0x0800);
}

// The position of a lone bit. No bit gives 0.
INLINE Lanes index_of(Lanes bit) {
#if LANE_BITS == 8
    static const ByteTable low = {{[2] = 1, [4] = 2, [8] = 3}};
    static const ByteTable high = {{[1] = 4, [2] = 5, [4] = 6, [8] = 7}};
    return look_up(&low, bit & 15) | look_up(&high, bit >> 4);
#else
    static const ByteTable de_bruijn = {{0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12}};
    return look_up(&de_bruijn, lanes_of(product_low(words_of(bit), word_factor(0x09AF))) >> 12);
#endif
}
