// What every game keeps for the trials in its lanes, and how rules move on and count.
//
// Rules are cut into phases. A phase is a function that takes one step for the lanes waiting at
// it, and says with go_to where each goes next; a lane that is sent nowhere takes the same phase
// again. games/schedule.h decides which phase runs when. It cannot change any result.
#pragma once

#include "games/batch.h"
#include "lanes/counts.h"
#include "lanes/picks.h"

// A game numbers its own phases from 1.
enum { TRIAL_OVER = 0 };

typedef struct {
    Dice dice;
    Lanes phase;
    Batch *batch;
    int64_t *cells;
    WideArray place; // of each lane's trial in the batch, if that has rows
} Trials;

// A later go_to overrides an earlier one.
#define go_to(trials, when, next) update(when, (trials)->phase, LANES(next))

// A cell in each lane: the one at `offset + index`.
typedef struct {
    WideArray index;
    int offset;
} Cell;

// Counts one in each of several cells. Going through the lanes is the dear part, so do it once.
INLINE void tally_each(Trials *trials, Mask when, const Cell *list, int count) {
    int64_t *tables[MAX_METRICS];
    for (int i = 0; i < count; i++) {
        tables[i] = trials->cells + list[i].offset;
        __asm__("" : "+r"(tables[i])); // or GCC adds the offset again for each lane
    }
#ifdef HAS_QUEUES // which keep the lanes full
    if (__builtin_expect(!any(~when), true)) {
#pragma GCC unroll 8
        for (int lane = 0; lane < LANE_COUNT; lane++)
            for (int i = 0; i < count; i++)
                tables[i][list[i].index.at[lane]]++;
        return;
    }
#endif
    FOR_EACH_LANE (lane, when)
        for (int i = 0; i < count; i++)
            tables[i][list[i].index.at[lane]]++;
}

INLINE void tally(Trials *trials, Mask when, int offset, Wide index) {
    tally_each(trials, when, &(Cell){{index}, offset}, 1);
}

// Counts one for each of the first `count` members of some sets. The cells lie by member, `stride`
// apart, and then by set.
INLINE void tally_members(Trials *trials, int offset, int stride, const Set *sets, int set_count,
                          int count) {
    int64_t *cells = trials->cells + offset;
    Set member = SET(1);
    for (int i = 0; i < count; i++, cells += stride, member += member)
#pragma GCC unroll 8
        for (int j = 0; j < set_count; j++)
            cells[j] += LANE_COUNT - lane_count(lacks(sets[j], member));
}

// Keeps finished trials' rows, if the batch wants them. `metrics` are all of the layout's, in
// order.
INLINE void keep_rows(Trials *trials, Mask when, Lanes outcome, const WideArray *metrics,
                      int count) {
    const Batch *batch = trials->batch;
    for (int field = 0; batch->rows && field <= count; field++) {
        WideArray values = {field ? metrics[field - 1].all : WIDE(outcome)};
        FOR_EACH_LANE (lane, when)
            batch->rows[(size_t)trials->place.at[lane] * (size_t)(1 + count) + (size_t)field] =
                (int16_t)values.at[lane];
    }
}

INLINE Cell metric_cell(const Trials *trials, int metric, Lanes outcome, Wide value) {
    MetricCells where = trials->batch->metrics[metric];
    return (Cell){{WIDE(outcome) * (uint16_t)where.values + value - (uint16_t)where.least},
                  where.offset};
}

// Counts finished trials, and keeps their rows.
INLINE void tally_metrics(Trials *trials, Mask when, Lanes outcome, const WideArray *metrics,
                          int count) {
    Cell histograms[MAX_METRICS];
    for (int m = 0; m < count; m++)
        histograms[m] = metric_cell(trials, m, outcome, metrics[m].all);
    tally_each(trials, when, histograms, count);
    keep_rows(trials, when, outcome, metrics, count);
}

enum { MAX_STAGES = 4 };

// Declares the type of a game's table of phases. A phase runs once more than `quorum` percent of
// the lanes wait for it, or when nothing else can.
//
// A long phase may be cut into stages, which run in order for the same lanes. Each stage waits on
// the last one's results, so the processor does better with another vector's stage in between.
#define DECLARE_PHASE(State)                                                                       \
    typedef struct {                                                                               \
        int quorum;                                                                                \
        void (*stages[MAX_STAGES])(State *, Mask here);                                            \
    } Phase

#define PHASE static __attribute__((noinline, unused)) void
#define STAGE static __attribute__((unused)) void
