#include "store/merge.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/conditions.h"
#include "engine/repeat.h"
#include "store/shard_list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GAPS = 20 }; // that a message lists

typedef struct {
    const char *path;
    Range played, planned; // the plan of a shard is the whole
    Shard shard;
    bool is_partial, has_rows;
} Part;

static Part part_from(const DaybreakResult *result, const char *path) {
    Range played = {result->first_trial, trials_played(result)};
    return (Part){path,
                  played,
                  result->shard.count ? result->whole : played,
                  result->shard,
                  daybreak_result_is_partial(result),
                  result->has_rows};
}

static bool add_file(DaybreakResult *sum, Part *parts, size_t index, const char *path,
                     DaybreakError *error) {
    DaybreakResult *result = daybreak_result_open(path, error);
    if (!result)
        return false;
    RELEASE_AT_END(release_result, result);
    parts[index] = part_from(result, path);
    const char *difference = result_difference(&sum->arena, result, sum);
    if (!difference) {
        result_add(sum, &result->layout, result->cells);
        sum->left_out += result->left_out;
    }
    if (!difference && !counts_are_possible(sum))
        difference = "counts too large to add";
    if (difference)
        fail(error, DAYBREAK_BAD_INPUT, "'%s' cannot be merged with '%s': it has %s.", path,
             parts[0].path, difference);
    sum->seconds += result->seconds;
    if (strcmp(sum->isa, result->isa) != 0)
        sum->isa = "mixed";
    if (result->threads > sum->threads)
        sum->threads = result->threads;
    return !difference;
}

static int by_first_trial(const void *a, const void *b) {
    uint64_t x = ((const Part *)a)->played.first, y = ((const Part *)b)->played.first;
    return (x > y) - (x < y);
}

static bool check_overlaps(const Part *parts, size_t count, DaybreakError *error) {
    for (size_t i = 1; i < count; i++) {
        Range both = overlap(parts[i - 1].played, parts[i].played);
        if (both.count)
            return fail(error, DAYBREAK_BAD_INPUT,
                        "'%s' and '%s' overlap: both have trials %" PRIu64 " to %" PRIu64
                        ", which would count twice. Leave one out.",
                        parts[i - 1].path, parts[i].path, both.first, range_end(both) - 1);
    }
    return true;
}

static bool are_of_one_split(const Part *parts, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!parts[i].shard.count || parts[i].shard.count != parts->shard.count ||
            memcmp(&parts[i].planned, &parts->planned, sizeof(Range)) != 0)
            return false;
    return true;
}

static bool check_shards(DaybreakResult *sum, const Part *parts, size_t count,
                         DaybreakError *error) {
    ShardList list = shard_list_new(&sum->arena, parts->shard.count);
    for (size_t i = 0; i < count; i++)
        if (!shard_list_add(&list, parts[i].shard.index, parts[i].path, parts[i].is_partial, error))
            return false;
    return shard_list_is_whole(
        &list, command_for(&sum->arena, sum->command_stem, parts->planned, 0, (Shard){0}), error);
}

// The parts must cover everything from the first trial that any of them was planned with to the
// last.
static bool check_gaps(DaybreakResult *sum, const Part *parts, size_t count, DaybreakError *error) {
    uint64_t next = UINT64_MAX, end = 0;
    for (size_t i = 0; i < count; i++) {
        next = smaller(next, parts[i].planned.first);
        if (range_end(parts[i].planned) > end)
            end = range_end(parts[i].planned);
    }
    int gaps = 0;
    for (size_t i = 0; i <= count && gaps < MOST_GAPS; i++) {
        Range played = i < count ? parts[i].played : (Range){end, 0};
        if (played.first > next) {
            gaps++;
            fail(error, DAYBREAK_BAD_INPUT,
                 "Trials %" PRIu64 " to %" PRIu64
                 " are missing. To make them:\n  %s -o from-%" PRIu64 ".h5",
                 next, played.first - 1,
                 command_for(&sum->arena, sum->command_stem, (Range){next, played.first - next}, 0,
                             (Shard){0}),
                 next);
        }
        next = range_end(played);
    }
    return !gaps;
}

static bool check_rows(const Part *parts, size_t count, DaybreakError *error) {
    for (size_t i = 1; i < count; i++)
        if (parts[i].has_rows != parts->has_rows)
            return fail(
                error, DAYBREAK_BAD_INPUT,
                "'%s' has a row for each trial, and '%s' has none. Play that one again with "
                "--keep-trials, or merge the counts alone with --drop-trials.",
                parts[parts->has_rows ? 0 : i].path, parts[parts->has_rows ? i : 0].path);
    return true;
}

static bool save(DaybreakResult *sum, const Part *parts, size_t count, RunOutput *out,
                 DaybreakError *error) {
    sum->first_trial = parts->played.first;
    sum->planned_trials = trials_played(sum);
    sum->stopped_by = STOPPED_BY_COUNT;
    sum->precision = 0;
    sum->shard = (Shard){0};
    if (!out->output.path)
        return true;
    if (!run_output_open(out, sum, parts->path, parts->played.count, error))
        return false;
    for (size_t i = 1; sum->has_rows && i < count; i++)
        if (!trial_rows_add_file(&out->rows, parts[i].path, parts[i].played.count, error))
            return false;
    return run_output_commit(out, sum, error);
}

DaybreakResult *merge_runs(const char *const *paths, bool drops_rows, RunOutput *out,
                           DaybreakError *error) {
    DaybreakResult *sum = daybreak_result_open(paths[0], error);
    if (!sum)
        return NULL;
    RELEASE_IF_OUT_OF_MEMORY(release_result, sum);
    size_t count = 1;
    while (paths[count])
        count++;
    Part *parts = arena_alloc(&sum->arena, sizeof *parts * count);
    parts[0] = part_from(sum, paths[0]);
    if (!*sum->command_stem)
        sum->command_stem = arena_format(&sum->arena, "daybreak run %s%s --seed %" PRIu64,
                                         shell_word(&sum->arena, sum->scenario_name),
                                         conditions_as_typed(&sum->arena, sum->where), sum->seed);
    drops_rows |= !out->output.path;
    sum->has_rows &= !drops_rows;
    bool is_sound = true;
    for (size_t i = 1; is_sound && i < count; i++)
        is_sound = add_file(sum, parts, i, paths[i], error);
    qsort(parts, count, sizeof *parts, by_first_trial);
    if (is_sound && check_overlaps(parts, count, error) &&
        (are_of_one_split(parts, count) ? check_shards : check_gaps)(sum, parts, count, error) &&
        (drops_rows || check_rows(parts, count, error)) && save(sum, parts, count, out, error))
        return sum;
    daybreak_result_free(sum);
    return NULL;
}
