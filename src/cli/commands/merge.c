#include "store/merge.h"
#include "cli/recipe.h"
#include "cli/study.h"
#include "store/shard_list.h"

#include <limits.h>

static int drop_trials;

static bool check_study_shard(Arena *arena, const StoredLedger *shard, const char *path,
                              const StoredLedger *first, const char *first_path,
                              DaybreakError *error) {
    const Entry *entry = ledger_next(&shard->ledger, NULL),
                *wanted = ledger_next(&first->ledger, NULL);
    if (!shard->shard.count)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "'%s' is not a shard. Studies are merged only from files made with --shard.",
                    path);
    const char *difference = recipe_difference(arena, shard->recipe, first->recipe);
    if (!difference && (entry->jobs != wanted->jobs || entry->width != wanted->width ||
                        entry->trials != wanted->trials))
        difference = "different --trials";
    if (!difference && shard->shard.count != first->shard.count)
        difference = "a different number of shards";
    return !difference ||
           fail(error, DAYBREAK_BAD_INPUT, "'%s' cannot be merged with '%s': it has %s.", path,
                first_path, difference);
}

// Adds each shard's counts to one entry that holds every job.
static bool add_study_shards(Arena *arena, const char *const *paths, const StoredLedger *first,
                             Entry *sum, DaybreakError *error) {
    ShardList list = shard_list_new(arena, first->shard.count);
    for (const char *const *path = paths; *path && !error->status; path++) {
        StoredLedger shard;
        if (!read_study_ledger(&shard, *path, error))
            return false;
        const Entry *entry = ledger_next(&shard.ledger, NULL);
        if (check_study_shard(arena, &shard, *path, first, paths[0], error) &&
            shard_list_add(&list, shard.shard.index, *path, shard.is_partial, error))
            entry_add(sum, entry->first_job, entry->held_jobs, entry->rows);
        stored_ledger_free(&shard);
    }
    return !error->status &&
           shard_list_is_whole(&list, recipe_command(arena, first->recipe, (Shard){0}), error);
}

static void merge_study(const char *const *paths, DaybreakError *error) {
    StoredLedger first;
    if (!read_study_ledger(&first, paths[0], error))
        return;
    Arena arena = {0};
    StoredLedger whole = {.recipe = first.recipe};
    Entry heading = *ledger_next(&first.ledger, NULL);
    heading.first_job = 0;
    heading.held_jobs = heading.jobs;
    Entry *sum = ledger_add(&whole.ledger, &heading, error);
    if (sum && add_study_shards(&arena, paths, &first, sum, error))
        finish_study(&whole, error);
    ledger_free(&whole.ledger);
    stored_ledger_free(&first);
    arena_free(&arena);
}

static void merge_run(const char *const *paths, DaybreakError *error) {
    RunOutput out = {0};
    DaybreakResult *result = NULL;
    if (study_flags.csv)
        fail(error, DAYBREAK_BAD_INPUT, "--csv is for studies, and these are runs. Try --json.");
    else if (begin_output(&out.output, "merged", "h5", error))
        result = merge_runs(paths, drop_trials, &out, error);
    if (result)
        report_run(result, out.output.path, study_flags.everything);
    daybreak_result_free(result);
    run_output_end(&out, error);
}

static bool merge(const char *const *paths, DaybreakError *error) {
    if (check_print_options(error))
        (has_ledger(paths[0]) ? merge_study : merge_run)(paths, error);
    return !error->status;
}

const Command merge_command = {
    "merge",
    80,
    "Join the shards of a run or a study",
    "SHARD.h5...",
    1,
    INT_MAX,
    "daybreak merge shards/*.h5 -o all.h5",
    (const struct poptOption[]){{"drop-trials", 0, POPT_ARG_NONE, &drop_trials, 0,
                                 "leave out the rows that --keep-trials stored", NULL},
                                INCLUDE_OPTIONS(output_options),
                                INCLUDE_OPTIONS(print_options),
                                POPT_TABLEEND},
    merge,
};
