#include "study/sweep.h"
#include "cli/study.h"

static int is_matrix;

static const struct poptOption own_options[] = {
    {"matrix", 0, POPT_ARG_NONE, &is_matrix, 0,
     "play every band of the scenarios against every other, in the first scenario", NULL},
    INCLUDE_OPTIONS(vary_options),
    INCLUDE_OPTIONS(measure_options),
    POPT_TABLEEND};

static bool play(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error) {
    if (count > 1 && !is_matrix)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "A sweep takes one scenario, or several with --matrix.");
    SweepPlan plan = {scenarios, count, is_matrix, study_flags.varied, study_flags.measure};
    return study_sweep(runner, &plan, study, error);
}

static bool sweep(const char *const *arguments, DaybreakError *error) {
    return run_study(&(StudyCommand){"sweep", own_options, play}, arguments, error);
}

const Command sweep_command = {
    "sweep",
    42,
    "Play a grid of settings, or every band against every other",
    "SCENARIO...",
    1,
    MAX_STUDY_SCENARIOS,
    "daybreak sweep dog-soldiers --vary squad.cooper.rep=3..6 --vary weapons.mp5.impact=1..3\n"
    "daybreak sweep dog-soldiers --vary-together 'hours.*=1..6' --csv\n"
    "daybreak sweep firefight --vary 'sides.*.class'\n"
    "daybreak sweep firefight encounter/bank-raid --matrix",
    (const struct poptOption[]){INCLUDE_OPTIONS(own_options), INCLUDE_OPTIONS(study_options),
                                POPT_TABLEEND},
    sweep,
};
