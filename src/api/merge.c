// Joining the shards of a run, or those of a study, which is then run again on their counts.
#include "store/merge.h"
#include "api/recipe.h"
#include "base/error.h"
#include "store/shard_list.h"
#include "study/tree.h"

#include <inttypes.h>
#include <string.h>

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
        StoredLedger shard = {0};
        RELEASE_AT_END(release_stored_ledger, &shard);
        if (!read_study_ledger(&shard, *path, error))
            return false;
        const Entry *entry = ledger_next(&shard.ledger, NULL);
        if (check_study_shard(arena, &shard, *path, first, paths[0], error) &&
            shard_list_add(&list, shard.shard.index, *path, shard.is_partial, error))
            entry_add(sum, entry->first_job, entry->held_jobs, entry->rows);
    }
    return !error->status &&
           shard_list_is_whole(&list, recipe_command(arena, first->recipe, (Shard){0}), error);
}

// The text has --set applied. Applying that again lets the heading name it, if it changes nothing.
static DaybreakScenario *scenario_from(json_t *stored, const char *const *changes,
                                       DaybreakError *error) {
    const char *written = recipe_text(stored, "written"), *name = recipe_text(stored, "name");
    DaybreakScenario *named = daybreak_scenario_parse(written, name, changes, NULL);
    RELEASE_IF_OUT_OF_MEMORY(release_variant, named);
    if (named && scenario_hash(named) == (int64_t)recipe_number(stored, "hash"))
        return named;
    daybreak_scenario_free(named);
    return daybreak_scenario_parse(written, name, NULL, error);
}

static void release_scenarios(void *scenarios) {
    for (DaybreakScenario **scenario = scenarios; *scenario; scenario++)
        daybreak_scenario_free(*scenario);
}

// One of the recipe's lists, without the first so many letters of each word.
static Texts words_after(Arena *arena, json_t *recipe, const char *name, size_t letters) {
    Texts words = {0};
    add_recipe_words(arena, &words, recipe, name);
    for (int i = 0; i < words.count; i++)
        words.at[i] += strnlen(words.at[i], letters);
    return words;
}

static DaybreakAnswer *finish_study(Arena *arena, const StoredLedger *whole, const Given *given,
                                    bool names_file, DaybreakError *error) {
    json_t *recipe = whole->recipe, *stored = json_object_get(recipe, "scenarios");
    Question question;
    if (!find_question(recipe_text(recipe, "command"), &question, NULL) || !question.study) {
        fail(error, DAYBREAK_BAD_INPUT, "The shards are of a study that this Daybreak lacks.");
        return NULL;
    }
    Texts changes = words_after(arena, recipe, "changes", strlen("--set="));
    Texts options = words_after(arena, recipe, "options", 2),
          files = given_words(arena, given, file_options);
    for (int i = 0; i < files.count; i++)
        add_text(arena, &options, files.at[i] + 2);
    for (const char *const *name = CHOICES("seed", "first_trial", "trials"); *name; name++)
        if (recipe_number(recipe, *name) || strcmp(*name, "trials") != 0)
            add_text(arena, &options,
                     arena_format(arena, "%s=%" PRIu64, *name, recipe_number(recipe, *name)));
    DaybreakScenario *scenarios[MAX_STUDY_SCENARIOS + 1] = {0};
    RELEASE_AT_END(release_scenarios, scenarios);
    for (size_t i = 0; i < json_array_size(stored) && i < MAX_STUDY_SCENARIOS; i++)
        if (!(scenarios[i] = scenario_from(json_array_get(stored, i), changes.at, error)))
            return NULL;
    return ask(&(Request){question.usage->name, (const DaybreakScenario *const *)scenarios,
                          options.at, .names_file = names_file, .merged = whole},
               error);
}

static DaybreakAnswer *merge_study(Arena *arena, const char *const *paths, const Given *given,
                                   bool names_file, DaybreakError *error) {
    StoredLedger first = {0}, whole = {0};
    RELEASE_AT_END(release_stored_ledger, &first);
    RELEASE_AT_END(release_stored_ledger, &whole);
    if (!read_study_ledger(&first, paths[0], error))
        return NULL;
    whole.recipe = json_incref(first.recipe);
    Entry heading = *ledger_next(&first.ledger, NULL);
    heading.first_job = 0;
    heading.held_jobs = heading.jobs;
    Entry *sum = ledger_add(&whole.ledger, &heading, error);
    return sum && add_study_shards(arena, paths, &first, sum, error)
               ? finish_study(arena, &whole, given, names_file, error)
               : NULL;
}

static DaybreakAnswer *merge_run(const char *const *paths, const Given *given, bool names_file,
                                 DaybreakError *error) {
    RunOutput out = {0};
    RELEASE_AT_END(release_run_output, &out);
    const char *path = given_text(given, "output");
    if (path ? !output_begin(&out.output, path, is_given(given, "force"), error)
             : names_file && !output_begin_fresh(&out.output, "merged", "h5", error))
        return NULL;
    DaybreakAnswer *answer = answer_new();
    RELEASE_IF_OUT_OF_MEMORY(release_answer, answer);
    answer->kind = "run";
    answer->run = merge_runs(paths, is_given(given, "drop-trials"), &out, error);
    answer->file = arena_copy(&answer->arena, out.output.path);
    if (answer->run)
        return answer;
    run_output_end(&out, error); // for the message of a write that failed
    daybreak_answer_free(answer);
    return NULL;
}

DaybreakAnswer *merge_files(const char *const *paths, const Request *request,
                            DaybreakError *error) {
    static const Option options[] = {{"drop-trials", OPTION_FLAG}, ALSO(file_options), {0}};
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Given given = {0};
    declare_options(&given, options);
    if (!read_options(&arena, &given, request->options, error))
        return NULL;
    if (!*paths) {
        fail(error, DAYBREAK_BAD_INPUT, "There are no files to merge.");
        return NULL;
    }
    return has_ledger(paths[0]) ? merge_study(&arena, paths, &given, request->names_file, error)
                                : merge_run(paths, &given, request->names_file, error);
}

DaybreakAnswer *daybreak_merge(const char *const *paths, const char *const *options,
                               DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakError own = {0};
    RELEASE_AT_END(release_error, &own);
    return hand_over(merge_files(paths, &(Request){.options = options}, &own), &own, error);
}
