#include "engine/spread.h"

#include "engine/range.h"

#include <omp.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static uint64_t shortest_batch(const Game *game) {
    return game->batch_trials / 8 + 1;
}

// Long batches keep their lanes full. They shrink towards the end, so that threads finish together.
static Range take_batch(const Game *game, uint64_t trials, int threads, _Atomic uint64_t *taken) {
    Range batch = {atomic_load(taken)};
    do {
        uint64_t left = trials - batch.first;
        uint64_t share = threads > 1 ? left / (2 * (uint64_t)threads) + shortest_batch(game) : left;
        batch.count = smaller(smaller(share, game->batch_trials), left);
    } while (!atomic_compare_exchange_weak(taken, &batch.first, batch.first + batch.count));
    return batch;
}

LaneUse play_trials(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                    uint64_t trials, int64_t *cells, int16_t *rows) {
    size_t cell_count = (size_t)scenario->layout.cell_count;
    const Game *game = scenario->game;
    uint64_t batches = (trials + shortest_batch(game) - 1) / shortest_batch(game);
    int threads = (int)smaller(batches, (uint64_t)players.threads);
    _Atomic uint64_t taken = 0;
    LaneUse use = {0};
    memset(cells, 0, cell_count * sizeof *cells);
    // The margins keep other threads' memory off each thread's cache lines.
    enum { MARGIN = 16 };
    size_t stride = cell_count + MARGIN + MARGIN;
    int64_t *all = threads > 1 ? allocated(calloc((size_t)threads * stride, sizeof *all)) : NULL;
    RELEASE_AT_END(free, all);
#pragma omp parallel num_threads(threads > 1 ? threads : 1)
    {
        int64_t *own = all ? all + (size_t)omp_get_thread_num() * stride : NULL;
        Batch batch = {.seed = players.seed, .cells = own ? own + MARGIN : cells};
        for (Range next; (next = take_batch(game, trials, threads, &taken)).count;) {
            batch.first_trial = first_trial + next.first;
            batch.trials = (uint32_t)next.count;
            batch.rows = rows ? rows + next.first * row_length(&scenario->layout) : NULL;
            scenario_play(scenario, players.isa, &batch);
        }
#pragma omp critical(daybreak_gather)
        {
            for (size_t i = 0; own && i < cell_count; i++)
                cells[i] += batch.cells[i];
            use.offered += batch.use.offered;
            use.busy += batch.use.busy;
        }
    }
    scenario_fold(scenario, cells);
    return use;
}

double seconds_now(void) {
    return omp_get_wtime();
}
