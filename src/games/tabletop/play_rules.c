// The rules, which play one trial at a time. The vector builds use the scalar build of them.
#define WIDE_SETS
#include "lanes/lanes.h"

#if LANE_COUNT == 1
#include "games/tabletop/trial.h"

void PER_ISA(play_tabletop_rules)(Batch *batch, const Eyes *eyes) {
    Batch with_means = *batch;
    with_means.model = &(Means){batch->model, eyes};
    play_batch(&with_means);
    batch->use = with_means.use;
}
#endif
