#include "engine/repeat.h"

#include "base/text.h"

#include <inttypes.h>

const char *command_for(Arena *arena, const char *stem, Range trials, double precision,
                        Shard shard) {
    return arena_format(
        arena, "%s%s%s%s%s", stem,
        trials.first ? arena_format(arena, " --first-trial %" PRIu64, trials.first) : "",
        trials.count ? arena_format(arena, " --trials %" PRIu64, trials.count) : "",
        precision > 0 ? arena_format(arena, " --precision %.15g", precision) : "",
        shard.count ? arena_format(arena, " --shard %" PRIu64 "/%" PRIu64, shard.index, shard.count)
                    : "");
}

const char *resume_command(Arena *arena, const char *command, const char *path) {
    return arena_format(arena, "%s --resume -o %s", command,
                        shell_word(arena, printable(arena, path, 4096)));
}

const char *result_command(Arena *arena, const DaybreakResult *result) {
    Range own = {result->first_trial, result->planned_trials};
    return command_for(arena, result->command_stem, result->shard.count ? result->whole : own,
                       result->precision, result->shard);
}
