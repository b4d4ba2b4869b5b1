// The rules, which play one trial at a time. The vector builds use the scalar build of them.
#define WIDE_SETS
#define ON_A_TABLE
#include "lanes/lanes.h"

#if LANE_COUNT == 1
#include "games/tabletop/trial.h"

void PER_ISA(play_tabletop_rules)(Batch *batch, const Queries *queries) {
    Estimates estimates = {0};
    Batch with_queries = *batch;
    with_queries.model = &(Context){batch->model, queries, &(Supposition){0}, &estimates};
    play_batch(&with_queries);
    batch->use = with_queries.use;
}
#endif
