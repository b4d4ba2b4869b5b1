#include "base/text.h"
#include "engine/repeat.h"
#include "store/output.h"
#include "store/result_file.h"
#include "store/run_arrays.h"

#include <inttypes.h>
#include <stdlib.h>

void write_shard(H5File *file, Shard shard) {
    if (!shard.count)
        return;
    h5_set_integer(file, "/", "shard", (int64_t)shard.index);
    h5_set_integer(file, "/", "shards", (int64_t)shard.count);
}

// What was asked for, which resuming and merging go by.
static void write_plan(H5File *file, Arena *arena, const DaybreakResult *result) {
    h5_set_integer(file, "/", "partial", daybreak_result_is_partial(result));
    h5_set_integer(file, "/", "planned_trials", (int64_t)result->planned_trials);
    h5_set_integer(file, "/", "ranks", result->ranks);
    h5_set_text(file, "/", "command_stem", result->command_stem);
    write_shard(file, result->shard);
    if (result->shard.count) {
        h5_set_integer(file, "/", "whole_first_trial", (int64_t)result->whole.first);
        h5_set_integer(file, "/", "whole_trials", (int64_t)result->whole.count);
    }
    if (*result->command_stem)
        h5_set_text(file, "/", "command", result_command(arena, result));
}

static void write_provenance(H5File *file, Arena *arena, const DaybreakResult *result) {
    h5_set_text(file, "/", "program_version", result->program_version);
    h5_set_text(file, "/", "game", result->game);
    h5_set_integer(file, "/", "revision", result->revision);
    h5_set_text(file, "/", "scenario_name", printable(arena, result->scenario_name, 1000));
    h5_set_text(file, "/", "scenario", result->scenario);
    h5_set_text(file, "/", "heading", result->setup.heading);
    h5_set_text(file, "/", "changes", result->setup.changes);
    h5_set_text(file, "/", "description", result->setup.description);
    h5_set_text(file, "/", "illegal", result->setup.illegal);
    h5_set_integer(file, "/", "seed", (int64_t)result->seed);
    h5_set_integer(file, "/", "first_trial", (int64_t)result->first_trial);
    h5_set_integer(file, "/", "trials", (int64_t)daybreak_result_trials(result));
    if (*result->where) {
        h5_set_text(file, "/", "where", result->where);
        h5_set_integer(file, "/", "left_out", (int64_t)result->left_out);
    }
    h5_set_text(file, "/", "stopped_by", stop_reason_names[result->stopped_by]);
    h5_set_real(file, "/", "precision", result->precision);
    h5_set_text(file, "/", "digest",
                arena_format(arena, "%016" PRIx64, daybreak_result_digest(result)));
    h5_set_text(file, "/", "isa", result->isa);
    h5_set_integer(file, "/", "threads", result->threads);
    h5_set_real(file, "/", "seconds", result->seconds);
    json_t *layout = layout_to_json(&result->layout);
    RELEASE_AT_END(release_json, layout);
    h5_set_json(file, "/", "layout", layout);
}

void write_result(H5File *file, const DaybreakResult *result) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    write_provenance(file, &arena, result);
    write_plan(file, &arena, result);
    for (int i = 0; i < run_array_count(result); i++) {
        Array array = run_array(&arena, result, i, true);
        if (array.path)
            h5_write(file, array.path, array.about, array.axes, array.rank,
                     array.type == OF_COUNTS ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE, array.values);
    }
}

bool daybreak_result_save(const DaybreakResult *result, const char *path, bool replace,
                          DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, false);
    Output output = {0};
    RELEASE_AT_END(release_output, &output);
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!output_begin(&output, path, replace, error) ||
        !h5_create(&file, output.temporary, path, "run", error))
        return false;
    write_result(&file, result);
    return h5_close(&file, error) && output_commit(&output, error);
}
