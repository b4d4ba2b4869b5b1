#include "engine/spread.h"

#include "engine/range.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static uint64_t shortest_batch(const DaybreakScenario *scenario) {
    return scenario->batch_trials / 8 + 1;
}

// Long batches keep their lanes full. They shrink towards the end, so that threads finish together.
static Range take_batch(const DaybreakScenario *scenario, uint64_t trials, int threads,
                        _Atomic uint64_t *taken) {
    Range batch = {atomic_load(taken)};
    do {
        uint64_t left = trials - batch.first;
        uint64_t share =
            threads > 1 ? left / (2 * (uint64_t)threads) + shortest_batch(scenario) : left;
        batch.count = smaller(smaller(share, scenario->batch_trials), left);
    } while (!atomic_compare_exchange_weak(taken, &batch.first, batch.first + batch.count));
    return batch;
}

// Plays batches until none is left to take. `picks` is as in Batch.
static void play_batches(const DaybreakScenario *scenario, Players players, Range all,
                         const uint32_t *picks, _Atomic uint64_t *taken, int16_t *rows,
                         Batch *batch) {
    for (Range next; (next = take_batch(scenario, all.count, players.threads, taken)).count;) {
        batch->first_trial = all.first + (picks ? 0 : next.first);
        batch->picks = picks ? picks + next.first : NULL;
        batch->trials = (uint32_t)next.count;
        batch->rows = rows ? rows + next.first * row_length(&scenario->layout) : NULL;
        scenario_play(scenario, players.isa, batch);
    }
}

static LaneUse play_unfolded(const DaybreakScenario *scenario, Players players, Range trials,
                             const uint32_t *picks, int64_t *cells, int16_t *rows) {
    size_t cell_count = (size_t)scenario->layout.cell_count;
    uint64_t shortest = shortest_batch(scenario);
    players.threads =
        (int)smaller((trials.count + shortest - 1) / shortest, (uint64_t)players.threads);
    _Atomic uint64_t taken = 0;
    memset(cells, 0, cell_count * sizeof *cells);
    if (players.threads <= 1) {
        Batch batch = {.seed = players.seed, .cells = cells};
        play_batches(scenario, players, trials, picks, &taken, rows, &batch);
        return batch.use;
    }
    // The margins keep other threads' memory off each thread's cache lines.
    enum { MARGIN = 16 };
    size_t stride = cell_count + MARGIN + MARGIN;
    int64_t *all = allocated(calloc((size_t)players.threads * stride, sizeof *all));
    RELEASE_AT_END(free, all);
    LaneUse use = {0};
#pragma omp parallel num_threads(players.threads)
    {
        Batch batch = {.seed = players.seed,
                       .cells = all + (size_t)omp_get_thread_num() * stride + MARGIN};
        play_batches(scenario, players, trials, picks, &taken, rows, &batch);
#pragma omp critical(daybreak_gather)
        {
            for (size_t i = 0; i < cell_count; i++)
                cells[i] += batch.cells[i];
            use.offered += batch.use.offered;
            use.busy += batch.use.busy;
        }
    }
    return use;
}

LaneUse play_trials(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                    uint64_t trials, int64_t *cells, int16_t *rows) {
    LaneUse use = play_unfolded(scenario, players, (Range){first_trial, trials}, NULL, cells, rows);
    scenario_fold(scenario, cells);
    return use;
}

void play_for_measures(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                       uint64_t trials, int64_t *cells, int16_t *rows) {
    play_unfolded(scenario, players, (Range){first_trial, trials}, NULL, cells, rows);
    scenario_fold_measures(scenario, cells);
}

void play_picks(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                const uint32_t *picks, uint32_t count, int64_t *cells) {
    play_unfolded(scenario, players, (Range){first_trial, count}, picks, cells, NULL);
    scenario_fold(scenario, cells);
}

double seconds_now(void) {
    return omp_get_wtime();
}
