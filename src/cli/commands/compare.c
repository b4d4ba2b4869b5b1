#include "study/compare.h"
#include "cli/study.h"

#define USUAL_MARGIN 0.002

static const char **changes, *margin;
static int until_clear;

static const struct poptOption own_options[] = {
    {"change", 0, POPT_ARG_ARGV, &changes, 0, "change one setting in B alone; may be repeated",
     "PATH=VALUE"},
    {"until-clear", 0, POPT_ARG_NONE, &until_clear, 0,
     "play until the difference is clear, or is smaller than the margin; --trials is then a "
     "ceiling",
     NULL},
    {"margin", 0, POPT_ARG_STRING, &margin, 0,
     "a difference too small to matter (default 0.2%); implies --until-clear", "P"},
    INCLUDE_OPTIONS(measure_options),
    POPT_TABLEEND};

static bool play(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error) {
    if (count == 1 && !changes)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Say what to compare it with: a second scenario, or --change PATH=VALUE.");
    ComparePlan plan = {scenarios[0], scenarios[count - 1], changes, study_flags.measure,
                        until_clear ? USUAL_MARGIN : 0};
    return read_share("--margin", margin, &plan.margin, error) &&
           study_compare(runner, &plan, study, error);
}

static bool compare(const char *const *arguments, DaybreakError *error) {
    return run_study(&(StudyCommand){"compare", own_options, play}, arguments, error);
}

const Command compare_command = {
    "compare",
    40,
    "Measure what a change does: B minus A, on the same dice",
    "A [B]",
    1,
    2,
    "daybreak compare dog-soldiers --change squad.terry.rep=3\n"
    "daybreak compare old.yaml new.yaml --margin 0.5%",
    (const struct poptOption[]){INCLUDE_OPTIONS(own_options), INCLUDE_OPTIONS(study_options),
                                POPT_TABLEEND},
    compare,
};
