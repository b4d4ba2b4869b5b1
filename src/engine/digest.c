#include "engine/digest.h"

// FNV-1a, least significant byte first. Most counts are 0, whose eight steps come to one.
uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count) {
    const uint64_t prime = 0x100000001B3, fourth_power = prime * prime * prime * prime;
    for (size_t i = 0; i < count; i++) {
        if (!numbers[i])
            hash *= fourth_power * fourth_power;
        for (int shift = 0; numbers[i] && shift < 64; shift += 8)
            hash = (hash ^ ((uint64_t)numbers[i] >> shift & 0xFF)) * prime;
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
