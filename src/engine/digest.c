#include "engine/digest.h"

// FNV-1a, least significant byte first.
uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (int shift = 0; shift < 64; shift += 8)
            hash = (hash ^ ((uint64_t)numbers[i] >> shift & 0xFF)) * 0x100000001B3;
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
