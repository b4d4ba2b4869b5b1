#include "cli/study.h"
#include "report/study_view.h"

static int scenario_only;

static bool show_study(const char *path, DaybreakError *error) {
    Study study = {0};
    bool is_read = read_study(path, &study, error);
    if (is_read && scenario_only)
        fputs(fact_text(&study, "scenario"), stdout);
    else if (is_read)
        report_study(&study, path);
    study_free(&study);
    return is_read;
}

static bool show(const char *const *arguments, DaybreakError *error) {
    if (!check_print_options(error))
        return false;
    if (holds_study(arguments[0]))
        return show_study(arguments[0], error);
    DaybreakResult *result = daybreak_result_open(arguments[0], error);
    if (!result)
        return false;
    if (scenario_only)
        fputs(result->scenario, stdout);
    else if (study_flags.csv)
        fail(error, DAYBREAK_BAD_INPUT, "--csv is for studies, and this is a run. Try --json.");
    else
        report_run(result, arguments[0], study_flags.everything);
    daybreak_result_free(result);
    return !error->status;
}

const Command show_command = {
    "show",
    15,
    "Print a stored run or study",
    "RESULT.h5",
    1,
    1,
    "daybreak show results/dog-soldiers.h5\n"
    "daybreak show results/dog-soldiers.h5 --scenario",
    (const struct poptOption[]){{"scenario", 0, POPT_ARG_NONE, &scenario_only, 0,
                                 "print the scenario that it was played from", NULL},
                                INCLUDE_OPTIONS(print_options),
                                POPT_TABLEEND},
    show,
};
