// The options for long jobs: --shard, --resume, --time-limit and --checkpoint-every.
#pragma once

#include "cli/command.h"

typedef struct {
    Shard shard;
    bool resume;
    double time_limit;       // seconds, or 0 for none
    double checkpoint_every; // seconds, or 0 for the default
} BatchOptions;

bool read_batch_options(BatchOptions *options, DaybreakError *error);
