#include "cli/command.h"
#include "report/grid.h"
#include "report/scenario_json.h"

#include <stdlib.h>

static bool check(const char *const *arguments, DaybreakError *error) {
    DaybreakScenario *scenario = load_scenario(arguments[0], error);
    if (!scenario)
        return false;
    if (shared.json) {
        print_json(settings_json(scenario->settings));
    } else {
        char *yaml = daybreak_scenario_yaml(scenario);
        fputs(yaml, stdout);
        free(yaml);
    }
    fflush(stdout);
    print_wrapped(stderr, 0, scenario->description);
    daybreak_scenario_free(scenario);
    return true;
}

const Command check_command = {
    "check",
    20,
    "Report a scenario's mistakes, or print it with every default",
    "SCENARIO",
    1,
    1,
    "daybreak check firefight\n"
    "daybreak check dog-soldiers --set squad.joe=null",
    (const struct poptOption[]){INCLUDE_OPTIONS(change_options), INCLUDE_OPTIONS(json_options),
                                POPT_TABLEEND},
    check,
};
