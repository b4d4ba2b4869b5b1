// An answer as labelled tables.
#include "api/answer.h"
#include "base/error.h"
#include "base/text.h"
#include "engine/spread.h"
#include "store/run_arrays.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    DaybreakTable table; // first, so that the caller's pointer is this one
    DaybreakAxis axes[MAX_ARRAY_RANK];
    Arena arena;
} OwnedTable;

static const char *const row_tables[][2] = {
    {"/trials/outcome", "How each trial ended, as an index into the outcomes"},
    {"/trials/metrics", "Each trial's metrics"}};

static int array_count(const DaybreakAnswer *answer) {
    return answer->run ? run_array_count(answer->run) : answer->study.array_count;
}

static Array array_at(Arena *arena, const DaybreakAnswer *answer, int index, bool wants_values) {
    return answer->run ? run_array(arena, answer->run, index, wants_values)
                       : answer->study.arrays[index];
}

static bool has_rows(const DaybreakAnswer *answer) {
    return answer->run && answer->run->has_rows;
}

char *daybreak_answer_tables(const DaybreakAnswer *answer) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    begin_json();
    json_t *json = json_object();
    RELEASE_AT_END(release_json, json);
    for (int i = 0; i < array_count(answer); i++) {
        Array array = array_at(&arena, answer, i, false);
        if (array.path)
            json_object_set_new(json, array.path, json_string(array.about));
    }
    for (int i = 0; has_rows(answer) && i < COUNT_OF(row_tables); i++)
        json_object_set_new(json, row_tables[i][0], json_string(row_tables[i][1]));
    return end_json(json_incref(json));
}

static DaybreakAxis public_axis(Axis axis) {
    return (DaybreakAxis){axis.name, axis.size, axis.labels, axis.first};
}

static void fill_from_array(OwnedTable *owned, Array array) {
    static const DaybreakValues types[] = {
        [OF_COUNTS] = DAYBREAK_COUNTS, [OF_REALS] = DAYBREAK_REALS, [OF_TEXTS] = DAYBREAK_TEXTS};
    owned->table = (DaybreakTable){array.path,  array.about,        types[array.type], array.rank,
                                   owned->axes, (size_t)array.size, array.values};
    for (int i = 0; i < array.rank; i++)
        owned->axes[i] = public_axis(array.axes[i]);
}

// From memory, or else from the run's file.
static bool fill_from_rows(OwnedTable *owned, const DaybreakAnswer *answer, bool of_metrics,
                           DaybreakError *error) {
    const DaybreakResult *run = answer->run;
    size_t trials = trials_played(run), length = row_length(&run->layout);
    size_t width = of_metrics ? length - 1 : 1;
    int64_t *values = arena_alloc(&owned->arena, sizeof *values * trials * width);
    owned->axes[0] = (DaybreakAxis){"trial", (int64_t)trials, NULL, (int64_t)run->first_trial};
    owned->axes[1] = public_axis(run->layout.metric_sums->axes[0]);
    owned->table = (DaybreakTable){row_tables[of_metrics][0],
                                   row_tables[of_metrics][1],
                                   DAYBREAK_COUNTS,
                                   1 + of_metrics,
                                   owned->axes,
                                   trials * width,
                                   values};
    if (answer->rows) {
        for (size_t i = 0; i < trials * width; i++)
            values[i] = answer->rows[i / width * length + of_metrics + i % width];
        return true;
    }
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_open(&file, answer->file, error))
        return false;
    h5_read(&file, owned->table.path, H5T_NATIVE_INT64, values, trials * width);
    return h5_close(&file, error);
}

static bool fill_table(OwnedTable *owned, const DaybreakAnswer *answer, const char *path,
                       DaybreakError *error) {
    Arena *arena = &owned->arena;
    Texts paths = {0};
    for (int i = 0; i < array_count(answer); i++) {
        const char *own = array_at(arena, answer, i, false).path;
        if (own && !strcmp(own, path)) {
            fill_from_array(owned, array_at(arena, answer, i, true));
            return true;
        }
        if (own)
            add_text(arena, &paths, own);
    }
    for (int i = 0; has_rows(answer) && i < COUNT_OF(row_tables); i++)
        if (!strcmp(row_tables[i][0], path))
            return fill_from_rows(owned, answer, i, error);
    return fail(error, DAYBREAK_BAD_INPUT, "This %s has no table '%s'. %s", answer->kind,
                printable(arena, path, 80),
                paths.count ? suggest_name(arena, path, paths.at, paths.count) : "");
}

static void release_table(void *table) {
    daybreak_table_free(table);
}

DaybreakTable *daybreak_answer_table(const DaybreakAnswer *answer, const char *path,
                                     DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    OwnedTable *owned = allocated(calloc(1, sizeof *owned));
    RELEASE_IF_OUT_OF_MEMORY(release_table, owned);
    if (fill_table(owned, answer, path, error))
        return &owned->table;
    release_table(owned);
    return NULL;
}

void daybreak_table_free(DaybreakTable *table) {
    if (table)
        arena_free(&((OwnedTable *)table)->arena);
    free(table);
}
