// For each choice among eight lanes of 16 bits, the shuffles of bytes that packing.h needs.
#pragma once

#include <stdint.h>

typedef struct {
    _Alignas(16) uint16_t from[8];
} HalfShuffle;

extern const HalfShuffle packing_shuffles[256], unpacking_shuffles[256];
