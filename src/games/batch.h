// What a game's rules are asked to do: play some trials, and count them.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { MAX_METRICS = 48 };

// Where a metric's histogram lies in the cells.
typedef struct {
    int offset, least, values;
} MetricCells;

// How well the lanes were used, for `bench`.
typedef struct {
    uint64_t offered, busy; // lane steps
} LaneUse;

typedef struct {
    const void *model; // read-only, and shared by all threads
    const MetricCells *metrics;
    int metric_count;
    uint64_t seed, first_trial;
    uint32_t trials;
    int64_t *cells; // this thread's own
    int16_t
        *rows; // NULL, or for each trial its outcome and then its metrics; 65,536 trials at most
    LaneUse use;
    const uint32_t *picks; // NULL for consecutive trials, or how far each is from the first
} Batch;

// The number of the trial at this place in the batch.
static inline uint64_t trial_at(const Batch *batch, uint32_t place) {
    return batch->first_trial + (batch->picks ? batch->picks[place] : place);
}

typedef void Kernel(Batch *batch);
