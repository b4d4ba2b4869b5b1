// The commands that repeat or resume a job.
#pragma once

#include "engine/result.h"

// The stem and the options that choose these trials. Any that are 0 are left out.
const char *command_for(Arena *arena, const char *stem, Range trials, double precision,
                        Shard shard);
// A command, made to go on with the file at `path`.
const char *resume_command(Arena *arena, const char *command, const char *path);
// The command that plays what was asked of this run.
const char *result_command(Arena *arena, const DaybreakResult *result);
