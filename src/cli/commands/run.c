#include "cli/command.h"
#include "cli/progress.h"
#include "store/result_file.h"
#include "store/trial_rows.h"

static int keep_trials, everything;

static DaybreakResult *play_into(H5File *file, const DaybreakScenario *scenario,
                                 DaybreakOptions options, DaybreakError *error) {
    TrialRows rows;
    if (keep_trials) {
        trial_rows_begin(&rows, file, &scenario->layout, options.first_trial);
        options.row_sink = trial_rows_add;
        options.row_context = &rows;
    }
    Progress progress = progress_begin();
    daybreak_options_set_progress(&options, progress_update, &progress);
    DaybreakResult *result = daybreak_run(scenario, &options, error);
    progress_end(&progress);
    if (keep_trials)
        trial_rows_end(&rows);
    if (result)
        write_result(file, result);
    return result;
}

static bool run(const char *const *arguments, DaybreakError *error) {
    DaybreakOptions options;
    read_run_options(&options, error);
    DaybreakScenario *scenario = load_scenario(arguments[0], error);
    DaybreakResult *result = NULL;
    Output output = {0};
    H5File file;
    if (!error->status && begin_output(&output, arguments[0], "h5", error) &&
        h5_create(&file, output.temporary, output.path, "run", error)) {
        result = play_into(&file, scenario, options, error);
        bool saved = h5_close(&file, error) && result && output_commit(&output, error);
        if (result)
            report_run(result, saved ? output.path : "(not written)", everything);
    }
    output_end(&output);
    daybreak_result_free(result);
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
    "daybreak run firefight --trials 1e7 -o firefight.h5",
    (const struct poptOption[]){INCLUDE_OPTIONS(change_options), INCLUDE_OPTIONS(effort_options),
                                INCLUDE_OPTIONS(seed_options), INCLUDE_OPTIONS(machine_options),
                                INCLUDE_OPTIONS(output_options), INCLUDE_OPTIONS(own_options),
                                INCLUDE_OPTIONS(json_options), POPT_TABLEEND},
    run,
};
