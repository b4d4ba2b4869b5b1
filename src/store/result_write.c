#include "base/text.h"
#include "engine/answers.h"
#include "engine/chart.h"
#include "engine/repeat.h"
#include "store/output.h"
#include "store/result_file.h"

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

// `names` are the paths of the values, and of their intervals' two ends.
static void write_estimates(H5File *file, const DaybreakResult *result, const Axis *axis,
                            const char *about, const char *const names[3],
                            Interval (*estimate)(const Layout *, const int64_t *, int)) {
    double values[3][MAX_METRICS];
    for (int i = 0; i < axis->size; i++) {
        Interval interval = estimate(&result->layout, result->cells, i);
        values[0][i] = interval.value;
        values[1][i] = interval.low;
        values[2][i] = interval.high;
    }
    const char *abouts[] = {about, "Lower end of the 95% interval",
                            "Upper end of the 95% interval"};
    for (int i = 0; i < 3; i++)
        h5_write(file, names[i], abouts[i], axis, 1, H5T_NATIVE_DOUBLE, values[i]);
}

// A chart of several series has them as a second axis. That takes the name of the table's axis
// which they run along, if they are all of one table.
static void write_chart(H5File *file, Arena *arena, const DaybreakResult *result,
                        const Chart *chart) {
    int size = chart_size(chart), count = chart->series_count, rank = 1;
    Axis axes[2] = {*chart_axis(chart, 0)};
    if (chart->kind == CHART_MAP)
        axes[rank++] = *chart_axis(chart, 1);
    const Slice *first = &chart->series[0].count, *last = &chart->series[count - 1].count;
    for (int i = 0; i < first->table->rank && rank == 1; i++)
        if (first->at[i] != last->at[i] && first->table->axes[i].size == count)
            axes[rank++] = first->table->axes[i];
    if (axes[0].size * (rank == 2 ? axes[1].size : 1) != size * count)
        return;
    double *values = arena_alloc(arena, sizeof *values * (size_t)size * (size_t)count);
    for (int i = 0; i < size * count; i++)
        values[i] = chart_value(result, chart, i % count, i / count).value;
    h5_write(file, chart->path, chart->title, axes, rank, H5T_NATIVE_DOUBLE, values);
}

void write_result(H5File *file, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    write_provenance(file, &arena, result);
    write_plan(file, &arena, result);
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        h5_write(file, table->path, table->about, table->axes, table->rank, H5T_NATIVE_INT64,
                 result->cells + table->offset);
    write_estimates(file, result, layout->outcome_counts->axes, "Share of the trials",
                    (const char *[]){"/outcomes/p", "/outcomes/low", "/outcomes/high"},
                    outcome_share);
    write_estimates(file, result, layout->metric_sums->axes, "Mean over the trials",
                    (const char *[]){"/metrics/mean", "/metrics/low", "/metrics/high"},
                    metric_mean);
    for (int i = 0; i < layout->chart_count; i++)
        if (layout->charts[i].path)
            write_chart(file, &arena, result, &layout->charts[i]);
}

static void release_output(void *output) {
    output_end(output);
}

bool daybreak_result_save(const DaybreakResult *result, const char *path, bool replace,
                          DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, false);
    Output output = {0};
    RELEASE_AT_END(release_output, &output);
    H5File file = {0};
    h5_lock();
    RELEASE_AT_END(h5_unlock, &file);
    if (!output_begin(&output, path, replace, error) ||
        !h5_create(&file, output.temporary, path, "run", error))
        return false;
    write_result(&file, result);
    return h5_close(&file, error) && output_commit(&output, error);
}
