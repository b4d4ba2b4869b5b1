#include "base/text.h"
#include "cli/long_job.h"
#include "cli/recipe.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "store/run_output.h"

static int keep_trials, everything;

typedef struct {
    const DaybreakScenario *scenario;
    DaybreakOptions options; // as typed: a shard's are those of the whole
    LongJob job;
    RunOutput out;
    DaybreakResult *result, *earlier;
} Run;

static bool checkpoint(void *context, DaybreakError *error) {
    Run *run = context;
    if (!checkpoint_is_due(&run->job))
        return true;
    double began = seconds_now();
    bool saved = run_output_checkpoint(&run->out, run->result, error);
    plan_checkpoint(&run->job, began);
    return saved;
}

static bool open_earlier(Run *run, DaybreakError *error) {
    const DaybreakResult *earlier = run->earlier =
        daybreak_result_open(run->out.output.path, error);
    if (earlier && is_effort_left_out()) {
        run->options.trials = earlier->shard.count ? earlier->whole.count : earlier->planned_trials;
        run->options.precision = earlier->precision;
    }
    if (earlier && !shared.first_trial)
        run->options.first_trial =
            earlier->shard.count ? earlier->whole.first : earlier->first_trial;
    return earlier;
}

// Makes the result, with no trials yet, and narrows `options` to this shard's trials.
static bool begin_result(Run *run, DaybreakOptions *options, DaybreakError *error) {
    if (!options->trials && options->precision == 0)
        options->trials = run->scenario->game->usual_trials;
    Shard shard = run->job.options.shard;
    Range whole = {options->first_trial, options->trials}, own = shard_of(whole, shard);
    options->trials = own.count;
    DaybreakResult *result = run->result =
        result_new(run->scenario, options->players.seed, own.first);
    result->shard = shard;
    result->whole = shard.count ? whole : (Range){0};
    result->has_rows = keep_trials || (run->earlier && run->earlier->has_rows);
    result->command_stem = recipe_stem(&result->arena, recipe_of_command(options));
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
    if ((run->job.is_resumed && !open_earlier(run, error)) || !long_job_agree(&run->options, error))
        return false;
    *options = run->options;
    if (!begin_result(run, options, error) || (run->earlier && !take_up_earlier(run, error)) ||
        !team_meet(options->team, &(Note){hash_text("prepared")}, error))
        return false;
    DaybreakResult *result = run->result;
    team_tell(options->team, result->cells,
              sizeof *result->cells * (size_t)result->layout.cell_count);
    team_tell(options->team, &result->stopped_by, sizeof result->stopped_by);
    return true;
}

static void play_and_save(Run *run, DaybreakOptions options, DaybreakError *error) {
    DaybreakResult *result = run->result;
    const Output *output = &run->out.output;
    if (!run_output_open(&run->out, result, output->path, daybreak_result_trials(result), error))
        return;
    options.checkpoint = checkpoint;
    options.checkpoint_context = run;
    options.row_sink = result->has_rows ? trial_rows_add : NULL;
    options.row_context = &run->out.rows;
    bool played = run_on(result, run->scenario, options, error);
    progress_end(&run->job.progress);
    if (!played)
        return;
    bool saved = run_output_commit(&run->out, result, error);
    report_run(result, saved ? output->path : "(not written)", everything);
    if (saved && daybreak_result_is_partial(result))
        tell_how_to_resume(result_command(&result->arena, result), output->path);
}

static bool run(const char *const *arguments, DaybreakError *error) {
    DaybreakScenario *scenario = load_scenario(arguments[0], error);
    Run state = {scenario};
    DaybreakOptions options;
    if (long_job_begin(&state.job, &state.options, &state.out.output, arguments[0], error) &&
        prepare(&state, &options, error)) {
        if (!is_leader(options.team)) {
            run_on(state.result, scenario, options, error);
        } else if (run_is_done(state.result, &options)) {
            report_run(state.earlier, state.out.output.path, everything);
            tell_nothing_to_do(state.out.output.path);
        } else {
            play_and_save(&state, options, error);
        }
    }
    run_output_end(&state.out, error);
    daybreak_result_free(state.result);
    daybreak_result_free(state.earlier);
    daybreak_scenario_free(scenario);
    return !error->status;
}

static const struct poptOption own_options[] = {
    {"keep-trials", 0, POPT_ARG_NONE, &keep_trials, 0, "also store one row for each trial", NULL},
    {"all", 0, POPT_ARG_NONE, &everything, 0, "print every table, not just the main ones", NULL},
    POPT_TABLEEND};

const Command run_command = {
    "run",
    10,
    "Play a scenario, print the odds, and write a result file",
    "SCENARIO",
    1,
    1,
    "daybreak run dog-soldiers\n"
    "daybreak run dog-soldiers --set squad.terry.rep=3 --precision 0.001\n"
    "daybreak run firefight --trials 1e7 -o firefight.h5\n"
    "daybreak run firefight --trials 1e10 -o long.h5 --resume --time-limit 1h",
    (const struct poptOption[]){INCLUDE_OPTIONS(change_options), INCLUDE_OPTIONS(effort_options),
                                INCLUDE_OPTIONS(seed_options), INCLUDE_OPTIONS(machine_options),
                                INCLUDE_OPTIONS(output_options), INCLUDE_OPTIONS(own_options),
                                INCLUDE_OPTIONS(json_options), INCLUDE_OPTIONS(long_job_options),
                                POPT_TABLEEND},
    run,
};
