// Division, which vectors lack, for the small numbers that rules divide.
#pragma once

#include "lanes/words.h"

// Rounds down. `number` is 0 to 31, and `parts` 0 to 16, where 0 counts as 1.
INLINE Lanes divide(Lanes number, Lanes parts) {
    // 512 / parts, rounded up and stored less one so that it fits a byte.
    static const ByteTable reciprocals = {
        {0, 255, 170, 127, 102, 85, 73, 63, 56, 51, 46, 42, 39, 36, 34, 31}};
    Words scaled = product_low(words_of(number), words_of(look_up(&reciprocals, (parts - 1) & 15)));
    FOR_EACH_PART (p)
        scaled.part[p] = (Part)(scaled.part[p] + words_of(number).part[p]) >> 9;
    return choose(over(parts, 1), lanes_of(scaled), number);
}
