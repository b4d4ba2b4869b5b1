#include "study/price.h"
#include "cli/study.h"

static const char *match_ups, *points;

static const struct poptOption own_options[] = {
    {"match-ups", 0, POPT_ARG_STRING, &match_ups, 0,
     "how many to fit to (default 5000); --trials is for each", "N"},
    {"points", 0, POPT_ARG_STRING, &points, 0, "what an average figure is to cost (default 20)",
     "N"},
    POPT_TABLEEND};

static bool play(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error) {
    (void)count;
    uint64_t fitted = 5000, average = 20;
    return read_count("--match-ups", match_ups, 20, MAX_MATCH_UPS, &fitted, error) &&
           read_count("--points", points, 5, 100000, &average, error) &&
           study_price(runner, &(PricePlan){scenarios[0], (int)fitted, (int)average}, study, error);
}

static bool price(const char *const *arguments, DaybreakError *error) {
    return run_study(&(StudyCommand){"price", own_options, play, .sets_own_effort = true},
                     arguments, error);
}

const Command price_command = {
    "price",
    48,
    "Fit point costs for Rep, weapons and attributes",
    "SCENARIO",
    1,
    1,
    "daybreak price firefight\n"
    "daybreak price firefight --points 50 --match-ups 20000 --csv",
    (const struct poptOption[]){INCLUDE_OPTIONS(own_options), INCLUDE_OPTIONS(study_options),
                                POPT_TABLEEND},
    price,
};
