// A whole run: rounds of trials, until the count or the precision is reached.
#pragma once

#include "engine/conditions.h"
#include "engine/result.h"
#include "engine/spread.h"
#include "engine/team.h"

// Trial numbers and counts stay below this, so that JSON readers hold them exactly.
#define MAX_TRIALS UINT64_C(1000000000000000)

// Takes each round's rows, in trial order. Returning false fails the run.
typedef bool RowSink(void *context, const int16_t *rows, uint64_t count, DaybreakError *error);
// Called on the leader between rounds, when more are to come. Returning false fails the run.
typedef bool Checkpoint(void *context, DaybreakError *error);

struct DaybreakOptions {
    uint64_t trials; // 0 for the default
    uint64_t first_trial;
    double precision; // 0 for none
    Players players;  // 0 threads for the default
    Conditions where; // for a run, which counts only the trials that meet them
    DaybreakProgress *progress;
    void *progress_context;
    RowSink *row_sink;
    void *row_context;
    Checkpoint *checkpoint;
    void *checkpoint_context;
    uint64_t round_microseconds;
    Team *team; // or NULL. A team keeps no rows.
};

DaybreakOptions default_options(void);
// Refuses shards that would have no trials.
bool check_shard(Shard shard, uint64_t trials, DaybreakError *error);
// Whether a result already has all that the options ask for.
bool run_is_done(const DaybreakResult *result, const DaybreakOptions *options);
// Plays on from where `result` ends. The options' trials count those that it already has.
bool run_on(DaybreakResult *result, const DaybreakScenario *scenario, DaybreakOptions options,
            DaybreakError *error);
// The first count after `trials` at which a run looks at its precision. The counts are fixed, so
// where a run stops does not depend on threads or timing.
uint64_t next_look(uint64_t trials);
