#include "cli/command.h"

#include <stdlib.h>

static int scenario_only;

static bool show(const char *const *arguments, DaybreakError *error) {
    DaybreakAnswer *answer =
        check_print_options(error) ? daybreak_answer_open(arguments[0], error) : NULL;
    RELEASE_AT_END(release_answer, answer);
    if (!answer || !scenario_only)
        return answer && print_answer(answer, error);
    char *yaml = daybreak_answer_render(answer, "scenario", NULL, error);
    RELEASE_AT_END(free, yaml);
    return yaml && fputs(yaml, stdout) >= 0;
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
