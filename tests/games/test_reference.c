// The engine and the plain simulators, which share no code, must agree on every case.
#include "properties/properties.h"
#include "reference/reference.h"
#include "unit.h"

#include <daybreak/daybreak.h>
#include <math.h>
#include <string.h>

// Both have the same spread if they agree, so pool the plain simulator's with a floor for rare
// events that it never saw.
static void expect_close(const char *name, const ReferenceValue *plain, double plain_trials,
                         const DaybreakResult *result,
                         DaybreakEstimate (*estimate)(const DaybreakResult *, int)) {
    DaybreakEstimate ours = estimate(result, 0);
    for (int i = 1; ours.name && strcmp(ours.name, plain->name) != 0; i++)
        ours = estimate(result, i);
    assert_non_null(ours.name);
    double mean = plain->sum / plain_trials,
           variance = plain->sum_of_squares / plain_trials - mean * mean;
    double error = sqrt((variance + 4 / plain_trials) *
                        (1 / plain_trials + 1 / (double)daybreak_result_trials(result)));
    if (fabs(ours.value - mean) > 4.5 * error)
        fail_msg("%s: %s is %g, but %g +- %g in the plain simulator", name, plain->name, ours.value,
                 mean, error);
}

static void every_case_agrees(void **state) {
    (void)state;
    for (int i = 0; i < reference_case_count(); i++) {
        const char *name = reference_case_name(i), *yaml = reference_case_scenario(i);
        uint64_t trials = (strstr(yaml, "game: night") ? 12000 : 120000) / SLOWDOWN;
        DaybreakError error = {0};
        DaybreakScenario *scenario = daybreak_scenario_parse(yaml, name, NULL, &error);
        if (!scenario)
            fail_msg("%s", error.message);
        DaybreakOptions *options = daybreak_options_new();
        daybreak_options_set_trials(options, 2 * trials);
        DaybreakResult *result = daybreak_run(scenario, options, NULL);
        ReferenceResult plain;
        reference_play(i, trials, 1, &plain);
        for (int j = 0; j < plain.outcome_count; j++)
            expect_close(name, &plain.outcomes[j], (double)trials, result, daybreak_result_outcome);
        for (int j = 0; j < plain.metric_count; j++)
            expect_close(name, &plain.metrics[j], (double)trials, result, daybreak_result_metric);
        daybreak_result_free(result);
        daybreak_options_free(options);
        daybreak_scenario_free(scenario);
    }
}

// The cases use every ruling, and so every field that a trial may have to take through a queue.
static void every_case_is_the_same_at_every_width(void **state) {
    (void)state;
    for (int i = 0; i < reference_case_count(); i++) {
        const char *name = reference_case_name(i), *yaml = reference_case_scenario(i);
        DaybreakScenario *scenario = daybreak_scenario_parse(yaml, name, NULL, NULL);
        const char *broken = broken_property(scenario, 1, strstr(yaml, "game: night") ? 70 : 700);
        if (broken)
            fail_msg("%s: %s", name, broken);
        daybreak_scenario_free(scenario);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_agrees),
                                       cmocka_unit_test(every_case_is_the_same_at_every_width)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
