#include "cli/command.h"

static int everything, scenario_only;

static bool show(const char *const *arguments, DaybreakError *error) {
    DaybreakResult *result = daybreak_result_open(arguments[0], error);
    if (!result)
        return false;
    if (scenario_only)
        fputs(result->scenario, stdout);
    else
        report_run(result, arguments[0], everything);
    daybreak_result_free(result);
    return true;
}

const Command show_command = {
    "show",
    15,
    "Print a stored result",
    "RESULT.h5",
    1,
    1,
    "daybreak show results/dog-soldiers.h5\n"
    "daybreak show results/dog-soldiers.h5 --scenario",
    (const struct poptOption[]){{"all", 0, POPT_ARG_NONE, &everything, 0,
                                 "print every table, not just the main ones", NULL},
                                {"scenario", 0, POPT_ARG_NONE, &scenario_only, 0,
                                 "print the scenario that it was played from", NULL},
                                INCLUDE_OPTIONS(json_options),
                                POPT_TABLEEND},
    show,
};
