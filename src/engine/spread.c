#include "engine/spread.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

// Enough batches that threads finish together, each long enough to keep its lanes full.
static uint64_t batch_size(const Game *game, uint64_t trials, int threads) {
    uint64_t most = game->batch_trials, even = trials / (16 * (uint64_t)threads);
    return threads == 1 || even > most ? most : even > most / 8 ? even : most / 8 + 1;
}

LaneUse play_trials(const DaybreakScenario *scenario, Players players, uint64_t first_trial,
                    uint64_t trials, int64_t *cells, int16_t *rows) {
    size_t cell_count = (size_t)scenario->layout.cell_count;
    uint64_t size = batch_size(scenario->game, trials, players.threads);
    uint64_t batches = (trials + size - 1) / size;
    int threads = batches < (uint64_t)players.threads ? (int)batches : players.threads;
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
#pragma omp for schedule(dynamic) nowait
        for (uint64_t i = 0; i < batches; i++) {
            uint64_t start = i * size;
            batch.first_trial = first_trial + start;
            batch.trials = (uint32_t)(trials - start < size ? trials - start : size);
            batch.rows = rows ? rows + start * row_length(&scenario->layout) : NULL;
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
