// How a study gets its counts. A study is a pure function of its options and of the counts that
// play_jobs gives it, so it can be stopped, resumed, sharded and spread over machines without
// knowing: it is simply run again, and is handed the counts that are already known.
#pragma once

#include "engine/ledger.h"
#include "engine/run.h"

// Plays any part of a job's trials, and adds to `counts`, which start at 0. The parts of a job must
// add up to the same however it is cut. Several threads may be in here at once, even for one job.
typedef void PlayJob(void *context, int job, Players players, uint64_t first_trial, uint64_t trials,
                     int64_t *counts);

typedef struct {
    int count;                    // of jobs
    int width;                    // counts a job
    uint64_t first_trial, trials; // that each job plays
    uint32_t batch_trials;        // the game's
    // The study makes no other call, and `trials` makes no difference to what each job is. Only
    // then can it be sharded, or be given more trials later.
    bool is_whole_study;
    uint64_t trials_to_come; // a guess at all later calls together, for the progress bar
    PlayJob *play;
    void *context;
} Jobs;

typedef struct {
    DaybreakOptions options;
    Shard shard;
    Ledger ledger;         // its owner may fill it in first, and frees it
    int calls;             // so far
    bool must_stop;        // a signal or the time limit has come
    bool stopped;          // ... and left trials unplayed
    uint64_t trials_done;  // in all calls
    uint64_t trials_known; // those of them that the ledger already had
} Runner;

// Fills `counts`, `width` for each job in turn. False if the counts are not whole: on an error, in
// a shard, or when `stopped`. A stopped call leaves the counts so far, where some jobs have none.
bool play_jobs(Runner *runner, const Jobs *jobs, int64_t *counts, DaybreakError *error);
