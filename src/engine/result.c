#include "engine/result.h"

#include "base/error.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const stop_reason_names[STOP_REASONS] = {"count", "precision", "interruption"};

void release_result(void *result) {
    daybreak_result_free(result);
}

DaybreakResult *result_new(const DaybreakScenario *scenario, uint64_t seed, uint64_t first_trial) {
    DaybreakResult *result = allocated(calloc(1, sizeof *result));
    RELEASE_IF_OUT_OF_MEMORY(release_result, result);
    Arena *arena = &result->arena;
    char *yaml = allocated(daybreak_scenario_yaml(scenario));
    RELEASE_AT_END(free, yaml);
    result->scenario = arena_copy(arena, yaml);
    result->program_version = daybreak_version();
    result->game = scenario->game->name;
    result->scenario_name = arena_copy(arena, scenario->name);
    result->revision = scenario->game->revision;
    result->seed = seed;
    result->first_trial = first_trial;
    result->isa = result->command_stem = "";

    // Going through JSON makes a fresh result the same as one read from a file.
    json_t *json = layout_to_json(&scenario->layout);
    RELEASE_AT_END(release_json, json);
    if (!layout_from_json(&result->layout, arena, json))
        out_of_memory(); // in Jansson, since a game's own layout is sound
    result->cells = arena_alloc(arena, sizeof *result->cells * (size_t)result->layout.cell_count);
    return result;
}

void result_add(DaybreakResult *result, const Layout *layout, const int64_t *cells) {
    int64_t *sum = result->cells;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        for (int i = 0; table->path && i < table->size; i++)
            *sum++ += cells[table->offset + i];
}

// The first line of `text` that `other` does not have in the same place.
static const char *first_other_line(Arena *arena, const char *text, const char *other) {
    const char *line = text;
    for (; *text && *text == *other; text++, other++)
        if (*text == '\n')
            line = text + 1;
    line += strspn(line, " ");
    return printable(arena, arena_format(arena, "%.*s", (int)strcspn(line, "\n"), line), 200);
}

const char *result_difference(Arena *arena, const DaybreakResult *result,
                              const DaybreakResult *wanted) {
    if (!strcmp(result->game, wanted->game) && result->revision != wanted->revision)
        return arena_format(arena, "revision %d of the %s rules (Daybreak %s), not revision %d",
                            result->revision, result->game, result->program_version,
                            wanted->revision);
    if (strcmp(result->scenario, wanted->scenario) != 0)
        return arena_format(arena, "a different scenario, with '%s' in place of '%s'",
                            first_other_line(arena, result->scenario, wanted->scenario),
                            first_other_line(arena, wanted->scenario, result->scenario));
    if (result->seed != wanted->seed)
        return arena_format(arena, "seed %" PRIu64 ", not seed %" PRIu64, result->seed,
                            wanted->seed);
    bool is_alike = result->layout.table_count == wanted->layout.table_count;
    for (int i = 0; is_alike && i < result->layout.table_count; i++)
        is_alike = result->layout.tables[i].size == wanted->layout.tables[i].size &&
                   !strcmp(result->layout.tables[i].path, wanted->layout.tables[i].path);
    return is_alike
               ? NULL
               : arena_format(arena, "different tables (Daybreak %s)", result->program_version);
}

bool result_take_up(DaybreakResult *result, const DaybreakResult *earlier, const char *name,
                    DaybreakError *error) {
    const char *difference = result_difference(&result->arena, earlier, result);
    if (!difference && earlier->first_trial != result->first_trial)
        difference = arena_format(&result->arena, "trials from %" PRIu64 ", not from %" PRIu64,
                                  earlier->first_trial, result->first_trial);
    if (difference)
        return fail(error, DAYBREAK_BAD_INPUT, "%s cannot be resumed: it has %s.", name,
                    difference);
    result_add(result, &earlier->layout, earlier->cells);
    result->stopped_by = earlier->stopped_by;
    result->precision = earlier->precision;
    result->planned_trials = earlier->planned_trials;
    result->isa = arena_copy(&result->arena, earlier->isa);
    result->threads = earlier->threads;
    result->ranks = earlier->ranks;
    result->seconds = earlier->seconds;
    return true;
}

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

// FNV-1a, least significant byte first.
uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (int shift = 0; shift < 64; shift += 8)
            hash = (hash ^ ((uint64_t)numbers[i] >> shift & 0xFF)) * 0x100000001B3;
    return hash;
}

uint64_t hash_text(const char *text) {
    uint64_t hash = HASH_START;
    for (; *text; text++)
        hash = hash_numbers(hash, &(int64_t){(unsigned char)*text}, 1);
    return hash;
}

uint64_t digest_of(const Layout *layout, const int64_t *cells) {
    uint64_t hash = HASH_START;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        if (table->path)
            hash = hash_numbers(hash, cells + table->offset, (size_t)table->size);
    return hash;
}

bool daybreak_result_is_partial(const DaybreakResult *result) {
    return result->stopped_by == STOPPED_EARLY;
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
