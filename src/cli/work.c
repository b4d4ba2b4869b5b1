#include "cli/work.h"

#include "base/text.h"
#include "cli/recipe.h"

#include <inttypes.h>
#include <stdlib.h>

static StoredLedger *merged;

static bool is_partial(const Work *work) {
    return work->runner.stopped || !work->has_ended;
}

static const char *command_of(Work *work) {
    return recipe_command(&work->output.arena, recipe_of_command(&work->runner.options),
                          work->runner.shard);
}

// A finished file that gained nothing is left as it is.
static bool is_unchanged(const Work *work) {
    return work->was_finished && work->runner.trials_done == work->runner.trials_known;
}

static bool commit_with_ledger(Work *work, H5File *file, DaybreakError *error) {
    Runner *runner = &work->runner;
    h5_set_text(file, "/", "command", command_of(work));
    write_ledger(file, &(StoredLedger){runner->ledger, recipe_of_command(&runner->options),
                                       runner->shard, is_partial(work)});
    return h5_close(file, error) && (is_unchanged(work) || output_commit(&work->output, error));
}

static bool save_ledger(Work *work, DaybreakError *error) {
    H5File file;
    if (!h5_create(&file, work->output.temporary, work->output.path, "checkpoint", error))
        return false;
    h5_set_text(&file, "/", "program_version", daybreak_version());
    return commit_with_ledger(work, &file, error);
}

static bool checkpoint(void *context, DaybreakError *error) {
    Work *work = context;
    if (!checkpoint_is_due(&work->job))
        return true;
    double began = seconds_now();
    bool saved = save_ledger(work, error) && output_again(&work->output, error);
    plan_checkpoint(&work->job, began);
    return saved;
}

static const char *difference_from(Work *work, const StoredLedger *stored) {
    const Runner *runner = &work->runner;
    const char *difference =
        recipe_difference(&work->output.arena, stored->recipe, recipe_of_command(&runner->options));
    if (difference)
        return difference;
    if (!same_shard(stored->shard, runner->shard))
        return "a different --shard";
    bool may_grow = ledger_next(&stored->ledger, NULL)->is_whole_study && !runner->shard.count;
    return may_grow || recipe_number(stored->recipe, "trials") == runner->options.trials
               ? NULL
               : "different --trials, and only a study of one step and no shards can be given more";
}

// Takes the stored counts, if they are this study's.
static bool take_up(Work *work, StoredLedger *stored, DaybreakError *error) {
    Arena *arena = &work->output.arena;
    if (is_effort_left_out()) {
        work->runner.options.trials = recipe_number(stored->recipe, "trials");
        work->runner.options.precision = recipe_precision(stored->recipe);
    }
    const char *difference = difference_from(work, stored);
    if (difference && merged)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "This Daybreak cannot finish the study: each shard has %s. Merge them with the "
                    "one that played them.",
                    difference);
    if (difference)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "'%s' cannot be resumed: it has %s. It was made by:\n  %s",
                    printable(arena, work->output.path, 4096), difference,
                    recipe_command(arena, stored->recipe, stored->shard));
    work->runner.ledger = stored->ledger;
    stored->ledger = (Ledger){0};
    return true;
}

static bool resume(Work *work, DaybreakError *error) {
    StoredLedger stored;
    if (!read_study_ledger(&stored, work->output.path, error))
        return false;
    work->was_finished = take_up(work, &stored, error) && !stored.is_partial;
    stored_ledger_free(&stored);
    return !error->status;
}

bool read_study_ledger(StoredLedger *stored, const char *path, DaybreakError *error) {
    if (!read_ledger(stored, path, error))
        return false;
    if (recipe_is_sound(stored->recipe))
        return true;
    stored_ledger_free(stored);
    return fail(error, DAYBREAK_BAD_INPUT, "'%s' is damaged: it does not say how it was made.",
                path);
}

bool work_begin(Work *work, const char *name, DaybreakError *error) {
    Runner *runner = &work->runner;
    DaybreakOptions *options = &runner->options;
    if (!long_job_begin(&work->job, options, &work->output, name, error))
        return false;
    runner->shard = work->job.options.shard;
    if (merged)
        return take_up(work, merged, error);
    if ((work->job.is_resumed && !resume(work, error)) || !long_job_agree(options, error))
        return false;
    Ledger *ledger = &runner->ledger;
    team_tell(options->team, &ledger->size, sizeof ledger->size);
    if (is_leader(options->team)) {
        options->checkpoint = checkpoint;
        options->checkpoint_context = work;
    } else if (ledger->size) {
        ledger->numbers = allocated(calloc(ledger->size, sizeof *ledger->numbers));
    }
    team_tell(options->team, ledger->numbers, ledger->size * sizeof *ledger->numbers);
    return true;
}

bool work_create(Work *work, H5File *file, const char *kind, DaybreakError *error) {
    progress_end(&work->job.progress);
    work->has_ended = true;
    return !error->status && is_leader(work->runner.options.team) && !work->runner.shard.count &&
           h5_create(file, work->output.temporary, work->output.path, kind, error);
}

bool work_commit(Work *work, H5File *file, DaybreakError *error) {
    work->is_saved = commit_with_ledger(work, file, error);
    return work->is_saved;
}

// For a file that holds counts but no findings.
static void report_ledger(Work *work) {
    const Runner *runner = &work->runner;
    Arena *arena = &work->output.arena;
    const char *path = printable(arena, work->output.path, 4096);
    if (shared.json)
        print_json(json_pack("{ss sb sI ss}", "kind", "checkpoint", "partial", runner->stopped,
                             "trials_played", (json_int_t)runner->trials_done, "file", path));
    else
        printf("%s has %s trials in all.\nResult file: %s\n",
               runner->shard.count ? arena_format(arena, "Shard %" PRIu64 "/%" PRIu64,
                                                  runner->shard.index, runner->shard.count)
                                   : "The study so far",
               with_commas(arena, runner->trials_done), path);
    fflush(stdout);
}

bool work_end(Work *work, DaybreakError *error) {
    Runner *runner = &work->runner;
    progress_end(&work->job.progress);
    work->has_ended = true;
    if (!error->status && runner->ledger.size && is_leader(runner->options.team)) {
        if (!work->is_saved && save_ledger(work, error))
            report_ledger(work);
        if (!error->status && runner->stopped)
            tell_how_to_resume(command_of(work), work->output.path);
        else if (!error->status && is_unchanged(work))
            tell_nothing_to_do(work->output.path);
    }
    ledger_free(&runner->ledger);
    output_end(&work->output);
    return !error->status;
}

void finish_study(StoredLedger *whole, DaybreakError *error) {
    merged = whole;
    run_recipe(whole->recipe, error);
    merged = NULL;
}
