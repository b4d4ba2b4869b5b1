#include "base/error.h"
#include "base/text.h"
#include "engine/repeat.h"
#include "engine/run.h"
#include "store/result_file.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double MOST_SECONDS = 1e12, MOST_COUNT = 0x1p62;

static const char *line_of(H5File *file, Arena *arena, const char *name) {
    return printable(arena, h5_text(file, arena, "/", name), 1000);
}

// The first release stored none.
static Setup read_setup(H5File *file, Arena *arena, const char *name) {
    if (!h5_has_attribute(file, "heading"))
        return (Setup){name, "", "", ""};
    Setup setup = {printable(arena, h5_text(file, arena, "/", "heading"), INT_MAX)};
    setup.changes = h5_text(file, arena, "/", "changes");
    setup.description = h5_text(file, arena, "/", "description");
    setup.illegal = h5_text(file, arena, "/", "illegal");
    return setup;
}

static void read_provenance(H5File *file, DaybreakResult *result) {
    Arena *arena = &result->arena;
    result->program_version = line_of(file, arena, "program_version");
    result->game = line_of(file, arena, "game");
    result->revision = (int)h5_integer(file, "/", "revision");
    result->scenario_name = line_of(file, arena, "scenario_name");
    result->scenario = h5_text(file, arena, "/", "scenario");
    result->setup = read_setup(file, arena, result->scenario_name);
    result->seed = (uint64_t)h5_integer(file, "/", "seed");
    result->first_trial = (uint64_t)h5_integer(file, "/", "first_trial");
    result->precision = h5_real(file, "/", "precision");
    result->isa = line_of(file, arena, "isa");
    result->threads = (int)h5_integer(file, "/", "threads");
    result->seconds = h5_real(file, "/", "seconds");
    int reason = find_name(line_of(file, arena, "stopped_by"), stop_reason_names, STOP_REASONS);
    result->stopped_by = reason < 0 ? STOPPED_EARLY : (StopReason)reason;
    bool is_sound = result->seed <= INT64_MAX && result->first_trial < MAX_TRIALS &&
                    result->precision >= 0 && result->precision < 1 && result->seconds >= 0 &&
                    result->seconds < MOST_SECONDS;
    h5_check(file, is_sound ? 0 : -1);
}

Shard read_shard(H5File *file) {
    if (!h5_has_attribute(file, "shards"))
        return (Shard){0};
    Shard shard = {(uint64_t)h5_integer(file, "/", "shard"),
                   (uint64_t)h5_integer(file, "/", "shards")};
    h5_check(file, shard.index < shard.count && shard.count <= MAX_SHARDS ? 0 : -1);
    return shard;
}

static void read_plan(H5File *file, DaybreakResult *result) {
    Arena *arena = &result->arena;
    result->has_rows = h5_has_group(file, "/trials");
    result->planned_trials = (uint64_t)h5_integer(file, "/", "planned_trials");
    result->ranks = (int)h5_integer(file, "/", "ranks");
    result->command_stem = printable(arena, h5_text(file, arena, "/", "command_stem"), INT_MAX);
    bool is_chosen = h5_has_attribute(file, "where");
    result->where = is_chosen ? h5_text(file, arena, "/", "where") : "";
    result->left_out = is_chosen ? (uint64_t)h5_integer(file, "/", "left_out") : 0;
    result->shard = read_shard(file);
    if (result->shard.count)
        result->whole = (Range){(uint64_t)h5_integer(file, "/", "whole_first_trial"),
                                (uint64_t)h5_integer(file, "/", "whole_trials")};
    h5_check(file, result->whole.first < MAX_TRIALS && result->whole.count <= MAX_TRIALS ? 0 : -1);
}

static const char *refusal_of(H5File *file, Arena *arena, const char *kind) {
    if (strcmp(kind, "checkpoint") != 0)
        return arena_format(arena, "holds a %s, not a run.", kind);
    if (!h5_integer(file, "/", "partial"))
        return "is one shard of a study. Join all the shards with 'daybreak merge' to see it.";
    return arena_format(
        arena, "holds a study that is not finished. To finish it:\n  %s",
        resume_command(arena, printable(arena, h5_text(file, arena, "/", "command"), INT_MAX),
                       file->name));
}

bool counts_are_possible(const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count;
         table++) {
        double total = 0;
        for (int i = 0; i < table->size; i++)
            total += fabs((double)result->cells[table->offset + i]);
        if (total >= MOST_COUNT)
            return false;
    }
    for (int i = 0; i < layout->outcome_count; i++)
        if (CELL(result->cells, layout->outcome_counts, i) < 0)
            return false;
    uint64_t trials = trials_played(result);
    return trials && trials <= MAX_TRIALS && result->left_out <= MAX_TRIALS;
}

// The digest catches counts that were damaged or edited.
static bool counts_are_sound(H5File *file, DaybreakResult *result) {
    uint64_t digest = strtoull(line_of(file, &result->arena, "digest"), NULL, 16);
    return counts_are_possible(result) && digest == daybreak_result_digest(result);
}

static void read_counts(H5File *file, DaybreakResult *result) {
    Layout *layout = &result->layout;
    json_t *json = json_loads(h5_text(file, &result->arena, "/", "layout"), 0, NULL);
    RELEASE_AT_END(release_json, json);
    h5_check(file, json && layout_from_json(layout, &result->arena, json) ? 0 : -1);
    if (file->failed)
        return;
    result->cells = arena_alloc(&result->arena, sizeof *result->cells * (size_t)layout->cell_count);
    for (const Table *table = layout->tables; table < layout->tables + layout->table_count; table++)
        h5_read(file, table->path, H5T_NATIVE_INT64, result->cells + table->offset,
                (size_t)table->size);
    h5_check(file, counts_are_sound(file, result) ? 0 : -1);
}

static bool read_result(DaybreakResult *result, const char *path, DaybreakError *error) {
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_open(&file, path, error))
        return false;
    const char *kind = line_of(&file, &result->arena, "kind");
    const char *refusal = strcmp(kind, "run") ? refusal_of(&file, &result->arena, kind) : NULL;
    if (!refusal) {
        read_provenance(&file, result);
        read_plan(&file, result);
        read_counts(&file, result);
    }
    return h5_close(&file, error) &&
           (!refusal || fail(error, DAYBREAK_BAD_INPUT, "'%s' %s", path, refusal));
}

DaybreakResult *daybreak_result_open(const char *path, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakResult *result = allocated(calloc(1, sizeof *result));
    RELEASE_IF_OUT_OF_MEMORY(release_result, result);
    if (read_result(result, path, error))
        return result;
    daybreak_result_free(result);
    return NULL;
}

DaybreakScenario *scenario_of_result(const DaybreakResult *result, const char *path,
                                     const char *const *changes, DaybreakError *error) {
    for (const Game *const *game = games; *game; game++)
        if (!strcmp((*game)->name, result->game) && (*game)->revision != result->revision) {
            fail(error, DAYBREAK_BAD_INPUT,
                 "'%s' was played under revision %d of the %s rules, and this is revision %d, so "
                 "its trials cannot be played again here. Use Daybreak %s.",
                 path, result->revision, result->game, (*game)->revision, result->program_version);
            return NULL;
        }
    return daybreak_scenario_parse(result->scenario, path, changes, error);
}
