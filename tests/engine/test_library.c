// The public interface, as a program outside the project would use it.
#include "unit.h"

#include <daybreak/daybreak.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *file;
    uint64_t digest;
} Errand;

// Loads, runs, saves and reads back.
static void *run_errand(void *context) {
    Errand *errand = context;
    DaybreakScenario *scenario = daybreak_scenario_load(errand->name, NULL, NULL);
    DaybreakOptions *options = daybreak_options_new();
    daybreak_options_set_trials(options, 3000);
    DaybreakResult *played = daybreak_run(scenario, options, NULL);
    DaybreakResult *opened = daybreak_result_save(played, errand->file, true, NULL)
                                 ? daybreak_result_open(errand->file, NULL)
                                 : NULL;
    errand->digest = opened ? daybreak_result_digest(opened) : 0;
    remove(errand->file);
    daybreak_result_free(opened);
    daybreak_result_free(played);
    daybreak_options_free(options);
    daybreak_scenario_free(scenario);
    return NULL;
}

static void two_scenarios_run_at_once(void **state) {
    (void)state;
    Errand together[] = {{"dog-soldiers", "library-a.h5"}, {"firefight", "library-b.h5"}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        pthread_create(&threads[i], NULL, run_errand, &together[i]);
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        Errand alone = together[i];
        run_errand(&alone);
        assert_true(alone.digest && alone.digest == together[i].digest);
    }
}

static void a_change_makes_a_new_scenario(void **state) {
    (void)state;
    DaybreakError error = {0};
    DaybreakScenario *night = daybreak_scenario_parse("game: night", "mine", NULL, &error);
    assert_null(daybreak_scenario_set(night, (const char *[]){"squad.terry.rep=0", NULL}, &error));
    assert_int_equal(error.status, DAYBREAK_BAD_INPUT);
    assert_non_null(strstr(error.message, "from 1 to 6"));
    daybreak_error_clear(&error);

    DaybreakScenario *quiet =
        daybreak_scenario_set(night, (const char *[]){"pack=null", NULL}, &error);
    daybreak_scenario_free(night);
    char *story = daybreak_replay(quiet, 1, 0);
    assert_non_null(strstr(story, "Outcome: survived"));
    free(story);
    daybreak_scenario_free(quiet);
}

static bool stop_at_once(void *context, uint64_t done, uint64_t expected) {
    (void)expected;
    *(uint64_t *)context = done;
    return false;
}

static void progress_can_stop_a_run(void **state) {
    (void)state;
    uint64_t done = 0;
    size_t size;
    DaybreakScenario *scenario = daybreak_scenario_load("firefight", NULL, NULL);
    DaybreakOptions *options = daybreak_options_new();
    daybreak_options_set_trials(options, 5000000000000);
    daybreak_options_set_progress(options, stop_at_once, &done);
    DaybreakResult *result = daybreak_run(scenario, options, NULL);
    assert_true(done > 0 && daybreak_result_trials(result) == done);
    const int64_t *counts = daybreak_result_table(result, "/outcomes/count", &size);
    assert_int_equal(size, daybreak_result_outcome_count(result));
    assert_int_equal(counts[1], daybreak_result_outcome(result, 1).total);
    assert_null(daybreak_result_metric(result, daybreak_result_metric_count(result)).name);
    daybreak_result_free(result);
    daybreak_options_free(options);
    daybreak_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_scenarios_run_at_once),
                                       cmocka_unit_test(a_change_makes_a_new_scenario),
                                       cmocka_unit_test(progress_can_stop_a_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
