// Small constant tables that a model holds and that every lane can index at once.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t at[16];
} ByteTable;

typedef struct {
    ByteTable low, high;
} WordTable;

static inline uint16_t word_at(const WordTable *table, int index) {
    return (uint16_t)(table->low.at[index] | table->high.at[index] << 8);
}

static inline void set_word(WordTable *table, int index, unsigned value) {
    table->low.at[index] = (uint8_t)value;
    table->high.at[index] = (uint8_t)(value >> 8);
}
