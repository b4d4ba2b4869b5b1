// The `run` command: one scenario, with checkpoints, shards, ranks and a row for each trial.
#include "api/recipe.h"
#include "base/error.h"
#include "base/text.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "store/run_output.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    DaybreakWork *work; // whose options are as typed: a shard's are those of the whole
    const DaybreakScenario *scenario;
    RunOutput out;
    DaybreakResult *result; // which the answer owns
    DaybreakResult *earlier;
} Run;

static void release_run(void *context) {
    Run *run = context;
    run_output_end(&run->out, NULL);
    daybreak_result_free(run->earlier);
}

static bool checkpoint(void *context, DaybreakError *error) {
    Run *run = context;
    if (!checkpoint_is_due(run->work))
        return true;
    double began = seconds_now();
    bool saved = run_output_checkpoint(&run->out, run->result, error);
    plan_checkpoint(run->work, began);
    return saved;
}

// A RowSink for a run with no file. The result does not have these trials yet.
static bool keep_rows_in_memory(void *context, const int16_t *rows, uint64_t count,
                                DaybreakError *error) {
    (void)error;
    Run *run = context;
    int16_t **kept = &run->work->answer->rows;
    size_t length = row_length(&run->result->layout), before = trials_played(run->result) * length;
    *kept = allocated(realloc(*kept, sizeof *rows * (before + count * length)));
    memcpy(*kept + before, rows, sizeof *rows * count * length);
    return true;
}

static DaybreakAnswer *run_so_far(const DaybreakWork *work) {
    const Run *run = work->state;
    if (!trials_played(run->result))
        return NULL;
    DaybreakAnswer *answer = answer_new();
    RELEASE_IF_OUT_OF_MEMORY(release_answer, answer);
    answer->kind = work->answer->kind;
    answer->run = result_new(run->scenario, run->result->seed, run->result->first_trial);
    answer->run->where = arena_copy(&answer->run->arena, run->result->where);
    result_take_up(answer->run, run->result, "", NULL);
    answer->run->stopped_by = STOPPED_EARLY;
    return answer;
}

static bool open_earlier(Run *run, DaybreakError *error) {
    DaybreakOptions *options = &run->work->options;
    const DaybreakResult *earlier = run->earlier =
        daybreak_result_open(run->out.output.path, error);
    if (earlier && is_effort_left_out(run->work)) {
        options->trials = earlier->shard.count ? earlier->whole.count : earlier->planned_trials;
        options->precision = earlier->precision;
    }
    if (earlier && !is_given(&run->work->given, "first-trial"))
        options->first_trial = earlier->shard.count ? earlier->whole.first : earlier->first_trial;
    return earlier;
}

// Makes the result, with no trials yet, and narrows `options` to this shard's trials.
static bool begin_result(Run *run, DaybreakOptions *options, DaybreakError *error) {
    DaybreakWork *work = run->work;
    if (!options->trials && options->precision == 0)
        options->trials = run->scenario->game->usual_trials;
    Shard shard = work->job.shard;
    Range whole = {options->first_trial, options->trials}, own = shard_of(whole, shard);
    options->trials = own.count;
    DaybreakResult *result = run->result = work->answer->run =
        result_new(run->scenario, options->players.seed, own.first);
    if (!read_conditions(&run->scenario->layout, given_list(&work->given, "where"), &options->where,
                         error))
        return false;
    result->where = conditions_text(&result->arena, &run->scenario->layout, &options->where);
    result->shard = shard;
    result->whole = shard.count ? whole : (Range){0};
    result->has_rows =
        is_given(&work->given, "keep-trials") || (run->earlier && run->earlier->has_rows);
    if (work->request->arguments)
        result->command_stem = recipe_stem(&result->arena, work->recipe);
    if (result->has_rows && options->team)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "A row for each trial (--keep-trials) cannot be kept under MPI. Use one "
                    "process, or --shard and merge.");
    return check_shard(shard, whole.count, error);
}

static bool take_up_earlier(Run *run, DaybreakError *error) {
    const DaybreakResult *earlier = run->earlier;
    DaybreakResult *result = run->result;
    Arena *arena = &result->arena;
    const char *name = arena_format(arena, "'%s'", printable(arena, run->out.output.path, 4096));
    if (!same_shard(earlier->shard, result->shard) || earlier->whole.count != result->whole.count)
        fail(error, DAYBREAK_BAD_INPUT, "%s cannot be resumed: it has a different --shard%s.", name,
             result->shard.count ? " or --trials" : "");
    else if (result->has_rows && !earlier->has_rows)
        fail(error, DAYBREAK_BAD_INPUT,
             "%s cannot be resumed with --keep-trials: it has no rows for its trials so far.",
             name);
    else if (result_take_up(result, earlier, name, error))
        return true;
    return *earlier->command_stem &&
           fail(error, DAYBREAK_BAD_INPUT, "It was made by:\n  %s", result_command(arena, earlier));
}

// Every rank ends up with the counts that the leader read.
static bool prepare(Run *run, DaybreakOptions *options, DaybreakError *error) {
    DaybreakWork *work = run->work;
    if ((work->is_resumed && !open_earlier(run, error)) || !job_agree(work, error))
        return false;
    *options = work->options;
    if (!begin_result(run, options, error) || (run->earlier && !take_up_earlier(run, error)) ||
        !team_meet(options->team, &(Note){hash_text("prepared")}, error))
        return false;
    DaybreakResult *result = run->result;
    team_tell(options->team, result->cells,
              sizeof *result->cells * (size_t)result->layout.cell_count);
    team_tell(options->team, &result->left_out, sizeof result->left_out);
    team_tell(options->team, &result->stopped_by, sizeof result->stopped_by);
    return true;
}

static bool play_and_save(Run *run, DaybreakOptions options, DaybreakError *error) {
    DaybreakResult *result = run->result;
    DaybreakAnswer *answer = run->work->answer;
    const Output *output = &run->out.output;
    options.checkpoint = checkpoint;
    options.checkpoint_context = run;
    options.row_sink = result->has_rows ? trial_rows_add : NULL;
    options.row_context = &run->out.rows;
    if (!run_output_open(&run->out, result, output->path, trials_played(result), error) ||
        !run_on(result, run->scenario, options, error)) {
        run_output_end(&run->out, error); // for the message of a write that failed
        return false;
    }
    if (!run_output_commit(&run->out, result, error))
        return true;
    answer->file = arena_copy(&answer->arena, output->path);
    if (daybreak_result_is_partial(result) && *result->command_stem)
        note_how_to_resume(answer, result_command(&result->arena, result));
    return true;
}

static bool answer_run(DaybreakWork *work, DaybreakError *error) {
    Run run = {work, work->request->scenarios[0]};
    RELEASE_AT_END(release_run, &run);
    DaybreakAnswer *answer = work->answer;
    DaybreakOptions options;
    if (!job_begin(work, &run.out.output, "", error) || !prepare(&run, &options, error))
        return false;
    work->so_far = run_so_far;
    work->state = &run;
    if (!run.out.output.path) {
        options.row_sink = run.result->has_rows ? keep_rows_in_memory : NULL;
        options.row_context = &run;
        return run_on(run.result, run.scenario, options, error);
    }
    if (!run_is_done(run.result, &options))
        return play_and_save(&run, options, error);
    answer->run = run.earlier;
    run.earlier = run.result;
    answer->file = arena_copy(&answer->arena, run.out.output.path);
    note_nothing_to_do(answer);
    return true;
}

static const Usage usage = {
    "run",
    10,
    "Play a scenario, print the odds, and write a result file",
    "SCENARIO",
    1,
    "daybreak run dog-soldiers\n"
    "daybreak run dog-soldiers --set squad.terry.rep=3 --precision 0.001\n"
    "daybreak run dog-soldiers --where outcome=wiped_out\n"
    "daybreak run firefight --trials 1e7 -o firefight.h5\n"
    "daybreak run firefight --trials 1e10 -o long.h5 --resume --time-limit 1h",
    OPTIONS({"keep-trials", OPTION_FLAG, "also store one row for each trial"},
            {"where", OPTION_LIST,
             "count only trials with this outcome or metric; also !=, < and >; may be repeated",
             "METRIC=VALUE"})};

const Question run_question = {&usage, answer_run, job_options, .is_long_job = true};
