// Sweeps one Rep, and prints the squad's score at each.
#include <daybreak/commands.h>
#include <stdio.h>

int main(void) {
    DaybreakError error = {0};
    DaybreakScenario *night = daybreak_scenario_load("dog-soldiers", NULL, &error);
    const DaybreakScenario *scenarios[] = {night, NULL};
    const char *options[] = {"vary=squad.cooper.rep=3..6", "trials=1e4", NULL};
    DaybreakAnswer *sweep =
        night ? daybreak_ask("sweep", scenarios, options, NULL, NULL, &error) : NULL;
    DaybreakTable *scores = sweep ? daybreak_answer_table(sweep, "/score/mean", &error) : NULL;
    for (size_t i = 0; scores && i < scores->size; i++)
        printf("%s=%s: %.1f%%\n", scores->axes[0].name, scores->axes[0].labels[i],
               100 * ((const double *)scores->values)[i]);
    if (error.status)
        fprintf(stderr, "%s\n", error.message);
    int status = (int)error.status;
    daybreak_table_free(scores);
    daybreak_answer_free(sweep);
    daybreak_scenario_free(night);
    daybreak_error_clear(&error);
    return status;
}
