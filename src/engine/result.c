#include "engine/result.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/conditions.h"
#include "engine/kept_layout.h"

#include <inttypes.h>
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
    result->setup = setup_of(arena, scenario);
    result->revision = scenario->game->revision;
    result->seed = seed;
    result->first_trial = first_trial;
    result->isa = result->command_stem = result->where = "";
    copy_kept_layout(&result->layout, arena, &scenario->layout);
    result->cells = arena_alloc(arena, sizeof *result->cells * (size_t)result->layout.cell_count);
    return result;
}

uint64_t trials_played(const DaybreakResult *result) {
    return daybreak_result_trials(result) + result->left_out;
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
    if (strcmp(result->where, wanted->where) != 0)
        return *result->where ? arena_format(arena, "only the trials where %s",
                                             say_conditions(arena, result->where))
                              : "all its trials, with no --where";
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
    result->left_out = earlier->left_out;
    result->stopped_by = earlier->stopped_by;
    result->precision = earlier->precision;
    result->planned_trials = earlier->planned_trials;
    result->isa = arena_copy(&result->arena, earlier->isa);
    result->threads = earlier->threads;
    result->ranks = earlier->ranks;
    result->seconds = earlier->seconds;
    return true;
}

void daybreak_result_free(DaybreakResult *result) {
    if (result)
        arena_free(&result->arena);
    free(result);
}
