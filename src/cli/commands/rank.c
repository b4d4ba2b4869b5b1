#include "study/rank.h"
#include "cli/study.h"

static const char **only;
static int rulings;

static const struct poptOption own_options[] = {
    {"rulings", 0, POPT_ARG_NONE, &rulings, 0, "switch each ruling instead", NULL},
    {"only", 0, POPT_ARG_ARGV, &only, 0,
     "step each number, switch and choice under this path instead; may be repeated", "PATH"},
    INCLUDE_OPTIONS(measure_options),
    POPT_TABLEEND};

static bool play(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error) {
    (void)count;
    return study_rank(runner, &(RankPlan){scenarios[0], rulings, only, study_flags.measure}, study,
                      error);
}

static bool rank(const char *const *arguments, DaybreakError *error) {
    return run_study(&(StudyCommand){"rank", own_options, play}, arguments, error);
}

const Command rank_command = {
    "rank",
    44,
    "Find what each Rep, weapon, attribute or ruling is worth",
    "SCENARIO",
    1,
    1,
    "daybreak rank dog-soldiers\n"
    "daybreak rank dog-soldiers --rulings\n"
    "daybreak rank firefight --only sides.army --outcome army.dead --all",
    (const struct poptOption[]){INCLUDE_OPTIONS(own_options), INCLUDE_OPTIONS(study_options),
                                POPT_TABLEEND},
    rank,
};
