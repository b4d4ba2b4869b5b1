#include "engine/result.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

const char *const stop_reason_names[STOP_REASONS] = {"count", "precision", "interruption"};

DaybreakResult *result_new(const DaybreakScenario *scenario, uint64_t seed, uint64_t first_trial) {
    DaybreakResult *result = allocated(calloc(1, sizeof *result));
    Arena *arena = &result->arena;
    char *yaml = daybreak_scenario_yaml(scenario);
    result->scenario = arena_copy(arena, yaml);
    free(yaml);
    result->program_version = daybreak_version();
    result->game = scenario->game->name;
    result->scenario_name = arena_copy(arena, scenario->name);
    result->revision = scenario->game->revision;
    result->seed = seed;
    result->first_trial = first_trial;
    result->isa = "";

    // Going through JSON makes a fresh result the same as one read from a file.
    json_t *json = layout_to_json(&scenario->layout);
    bool is_sound = layout_from_json(&result->layout, arena, json);
    assert(is_sound);
    (void)is_sound;
    json_decref(json);
    result->cells = arena_alloc(arena, sizeof *result->cells * (size_t)result->layout.cell_count);
    return result;
}

void result_add(DaybreakResult *result, const Layout *layout, const int64_t *cells) {
    int64_t *sum = result->cells;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        for (int i = 0; table->path && i < table->size; i++)
            *sum++ += cells[table->offset + i];
}

Interval outcome_share(const Layout *layout, const int64_t *cells, int outcome) {
    return share_interval(CELL(cells, layout->outcome_counts, outcome),
                          count_trials(layout, cells));
}

Interval metric_mean(const Layout *layout, const int64_t *cells, int metric) {
    return mean_interval(CELL(cells, layout->metric_sums, metric),
                         CELL(cells, layout->metric_squares, metric), count_trials(layout, cells),
                         layout->metrics[metric].least, layout->metrics[metric].most);
}

double widest_outcome(const Layout *layout, const int64_t *cells) {
    double widest = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        widest = fmax(widest, half_width(outcome_share(layout, cells, i)));
    return widest;
}

// FNV-1a over the kept counts, least significant byte first.
uint64_t digest_of(const Layout *layout, const int64_t *cells) {
    uint64_t hash = 0xCBF29CE484222325;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        for (int i = 0; table->path && i < table->size; i++)
            for (int shift = 0; shift < 64; shift += 8)
                hash =
                    (hash ^ ((uint64_t)cells[table->offset + i] >> shift & 0xFF)) * 0x100000001B3;
    return hash;
}

uint64_t daybreak_result_trials(const DaybreakResult *result) {
    return (uint64_t)count_trials(&result->layout, result->cells);
}

uint64_t daybreak_result_digest(const DaybreakResult *result) {
    return digest_of(&result->layout, result->cells);
}

int daybreak_result_outcome_count(const DaybreakResult *result) {
    return result->layout.outcome_count;
}

int daybreak_result_metric_count(const DaybreakResult *result) {
    return result->layout.metric_count;
}

DaybreakEstimate daybreak_result_outcome(const DaybreakResult *result, int index) {
    const Layout *layout = &result->layout;
    if (index < 0 || index >= layout->outcome_count)
        return (DaybreakEstimate){0};
    Interval share = outcome_share(layout, result->cells, index);
    return (DaybreakEstimate){layout->outcomes[index].name, share.value, share.low, share.high,
                              CELL(result->cells, layout->outcome_counts, index)};
}

DaybreakEstimate daybreak_result_metric(const DaybreakResult *result, int index) {
    const Layout *layout = &result->layout;
    if (index < 0 || index >= layout->metric_count)
        return (DaybreakEstimate){0};
    Interval mean = metric_mean(layout, result->cells, index);
    return (DaybreakEstimate){layout->metrics[index].name, mean.value, mean.low, mean.high,
                              CELL(result->cells, layout->metric_sums, index)};
}

const int64_t *daybreak_result_table(const DaybreakResult *result, const char *path, size_t *size) {
    const Table *table = find_table(&result->layout, path);
    *size = table ? (size_t)table->size : 0;
    return table ? result->cells + table->offset : NULL;
}

void daybreak_result_free(DaybreakResult *result) {
    if (result)
        arena_free(&result->arena);
    free(result);
}
