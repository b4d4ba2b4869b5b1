// The options for long jobs: --shard, --resume, --time-limit and --checkpoint-every.
#pragma once

#include "engine/run.h"
#include "study/options.h"

typedef struct {
    Shard shard;
    bool resume;
    double time_limit;       // seconds, or 0 for none
    double checkpoint_every; // seconds, or 0 for the default
} LongJobOptions;

bool read_long_job_options(const Given *given, LongJobOptions *options, DaybreakError *error);
