// Ranges of trials, and cutting them up.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t first, count;
} Range;

enum { MAX_SHARDS = 1000000 };

// One of `count` nearly equal parts of the work. A count of 0 means that the work is not sharded.
typedef struct {
    uint64_t index, count;
} Shard;

static inline uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t range_end(Range range) {
    return range.first + range.count;
}

// What two ranges have in common, which may be empty.
static inline Range overlap(Range a, Range b) {
    uint64_t first = a.first > b.first ? a.first : b.first;
    uint64_t end = smaller(range_end(a), range_end(b));
    return (Range){first, end > first ? end - first : 0};
}

// Of `count` trials numbered from 0, those between two fractions over `whole`.
static inline Range part_of(uint64_t count, uint64_t from, uint64_t to, uint64_t whole) {
    uint64_t first = (uint64_t)((__uint128_t)count * from / whole);
    return (Range){first, (uint64_t)((__uint128_t)count * to / whole) - first};
}

static inline bool same_shard(Shard a, Shard b) {
    return a.index == b.index && a.count == b.count;
}

static inline Range shard_of(Range range, Shard shard) {
    if (!shard.count)
        return range;
    Range part = part_of(range.count, shard.index, shard.index + 1, shard.count);
    return (Range){range.first + part.first, part.count};
}
