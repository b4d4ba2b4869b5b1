#include "engine/digest.h"

// FNV-1a, least significant byte first. Most of a count's bytes are 0, and their steps come to one.
uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count) {
    uint64_t powers[9] = {1, 0x100000001B3};
    for (int i = 2; i <= 8; i++)
        powers[i] = powers[i - 1] * powers[1];
    for (size_t i = 0; i < count; i++) {
        uint64_t rest = (uint64_t)numbers[i];
        int steps = 8;
        for (; rest > 0xFF; rest >>= 8, steps--)
            hash = (hash ^ (rest & 0xFF)) * powers[1];
        hash = (hash ^ rest) * powers[steps];
    }
    return hash;
}

uint64_t hash_text(const char *text) {
    uint64_t hash = HASH_START;
    for (; *text; text++)
        hash = hash_numbers(hash, &(int64_t){(unsigned char)*text}, 1);
    return hash;
}

uint64_t digest_of(const Layout *layout, const int64_t *cells) {
    uint64_t hash = HASH_START;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        if (table->path)
            hash = hash_numbers(hash, cells + table->offset, (size_t)table->size);
    return hash;
}
