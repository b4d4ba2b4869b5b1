// How much does Terry's Rep matter? Plays the stock night with each value, through the C interface.
#include <daybreak/daybreak.h>
#include <stdio.h>

int main(void) {
    DaybreakError error = {0};
    DaybreakOptions *options = daybreak_options_new();
    daybreak_options_set_trials(options, 50000);
    for (int rep = 3; rep <= 5 && !error.status; rep++) {
        char change[32];
        snprintf(change, sizeof change, "squad.terry.rep=%d", rep);
        DaybreakScenario *night =
            daybreak_scenario_load("dog-soldiers", (const char *[]){change, NULL}, &error);
        DaybreakResult *result = night ? daybreak_run(night, options, &error) : NULL;
        if (result) {
            DaybreakEstimate first = daybreak_result_outcome(result, 0);
            printf("%s: %s %.3f (%.3f to %.3f)\n", change, first.name, first.value, first.low,
                   first.high);
        }
        daybreak_result_free(result);
        daybreak_scenario_free(night);
    }
    daybreak_options_free(options);
    int status = (int)error.status;
    if (status)
        fprintf(stderr, "%s\n", error.message);
    daybreak_error_clear(&error);
    return status;
}
