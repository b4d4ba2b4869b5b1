// The library's commands, through the public headers alone.
#include "unit.h"

#include <daybreak/commands.h>
#include <daybreak/settings.h>
#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define VARY "vary=sides.army.figures.recruit.rep=3..5"

static DaybreakScenario *fight;

static DaybreakAnswer *watched(const char *command, const char *const *options,
                               DaybreakWatcher *watcher, void *context) {
    DaybreakError error = {0};
    DaybreakAnswer *answer = daybreak_ask(command, (const DaybreakScenario *[]){fight, NULL},
                                          options, watcher, context, &error);
    if (!answer)
        fail_msg("%s", error.message);
    return answer;
}

static DaybreakAnswer *ask(const char *command, const char *const *options) {
    return watched(command, options, NULL, NULL);
}

static json_t *parsed(char *text) {
    assert_non_null(text);
    json_t *json = json_loads(text, 0, NULL);
    free(text);
    assert_non_null(json);
    return json;
}

// It frees the answer.
static uint64_t digest_in(DaybreakAnswer *answer) {
    json_t *json = parsed(daybreak_answer_render(answer, "json", NULL, NULL));
    uint64_t digest = strtoull(json_string_value(json_object_get(json, "digest")), NULL, 16);
    json_decref(json);
    daybreak_answer_free(answer);
    return digest;
}

static int64_t total_of(const DaybreakAnswer *answer, const char *path) {
    DaybreakTable *table = daybreak_answer_table(answer, path, NULL);
    assert_true(table && table->type == DAYBREAK_COUNTS);
    int64_t total = 0;
    for (size_t i = 0; i < table->size; i++)
        total += ((const int64_t *)table->values)[i];
    daybreak_table_free(table);
    return total;
}

static void a_run_is_what_the_first_interface_gives(void **state) {
    (void)state;
    DaybreakOptions *options = daybreak_options_new();
    daybreak_options_set_trials(options, 1000);
    DaybreakResult *result = daybreak_run(fight, options, NULL);
    assert_true(digest_in(ask("run", LIST("trials=1e3"))) == daybreak_result_digest(result));
    daybreak_result_free(result);
    daybreak_options_free(options);
}

static void rows_are_kept_with_or_without_a_file(void **state) {
    (void)state;
    DaybreakAnswer *kept = ask("run", LIST("trials=500", "keep-trials"));
    assert_null(daybreak_answer_file(kept));
    assert_true(daybreak_answer_save(kept, "api-rows.h5", true, NULL));
    DaybreakAnswer *opened = daybreak_answer_open("api-rows.h5", NULL);
    assert_int_equal(total_of(kept, "/trials/metrics"), total_of(kept, "/metrics/sum"));
    assert_int_equal(total_of(opened, "/trials/metrics"), total_of(kept, "/metrics/sum"));
    assert_int_equal(total_of(opened, "/trials/outcome"), total_of(kept, "/trials/outcome"));
    assert_true(digest_in(kept) == digest_in(opened) && !unlink("api-rows.h5"));
}

static void every_listed_table_has_labelled_axes(void **state) {
    (void)state;
    DaybreakAnswer *answers[] = {ask("run", LIST("trials=50")),
                                 ask("sweep", LIST(VARY, "trials=50"))};
    for (int i = 0; i < 2; i++) {
        json_t *tables = parsed(daybreak_answer_tables(answers[i])), *about;
        const char *path;
        json_object_foreach (tables, path, about) {
            DaybreakTable *table = daybreak_answer_table(answers[i], path, NULL);
            int64_t size = 1;
            for (int axis = 0; axis < table->rank; axis++)
                size *= *table->axes[axis].name ? table->axes[axis].size : 0;
            assert_int_equal(size, table->size);
            daybreak_table_free(table);
        }
        json_decref(tables);
        assert_int_equal(total_of(answers[i], "/outcomes/count"), i ? 150 : 50);
        daybreak_answer_free(answers[i]);
    }
}

static bool stop_with_estimates(void *trials, uint64_t done, uint64_t expected,
                                const DaybreakWork *work) {
    DaybreakAnswer *so_far = daybreak_so_far(work);
    assert_true(done <= expected && (!so_far || daybreak_answer_is_partial(so_far)));
    *(int64_t *)trials = so_far ? total_of(so_far, "/outcomes/count") : 0;
    daybreak_answer_free(so_far);
    return !*(int64_t *)trials;
}

static void a_watcher_sees_estimates_and_can_stop_the_work(void **state) {
    (void)state;
    const char *const *asked[] = {LIST("run", "trials=1e12"), LIST("sweep", VARY, "trials=1e12")};
    for (int i = 0; i < 2; i++) {
        int64_t seen = 0;
        DaybreakAnswer *answer = watched(asked[i][0], asked[i] + 1, stop_with_estimates, &seen);
        assert_true(daybreak_answer_is_partial(answer));
        assert_true(seen > 0 && total_of(answer, "/outcomes/count") > seen);
        daybreak_answer_free(answer);
    }
}

static bool stop_at_once(void *context, uint64_t done, uint64_t expected,
                         const DaybreakWork *work) {
    (void)context, (void)done, (void)expected, (void)work;
    return false;
}

static void a_stopped_search_is_saved_and_resumed(void **state) {
    (void)state;
    DaybreakAnswer *stopped =
        watched("tune", LIST(VARY, "even", "trials=2000"), stop_at_once, NULL);
    assert_string_equal(daybreak_answer_kind(stopped), "checkpoint");
    assert_true(daybreak_answer_save(stopped, "api-tune.h5", true, NULL));
    daybreak_answer_free(stopped);
    assert_true(digest_in(ask("tune", LIST(VARY, "even", "output=api-tune.h5", "resume"))) ==
                digest_in(ask("tune", LIST(VARY, "even", "trials=2000"))));
    assert_int_equal(unlink("api-tune.h5"), 0);
}

static void shards_merge(void **state) {
    (void)state;
    const char *const *asked[] = {LIST("run", "seed=3"), LIST("sweep", VARY)};
    for (int i = 0; i < 2; i++) {
        const char *command = asked[i][0], *own = asked[i][1];
        daybreak_answer_free(
            ask(command, LIST(own, "trials=99", "shard=0/2", "output=api-0.h5", "force")));
        daybreak_answer_free(
            ask(command, LIST(own, "trials=99", "shard=1/2", "output=api-1.h5", "force")));
        assert_true(digest_in(daybreak_merge(LIST("api-1.h5", "api-0.h5"), NULL, NULL)) ==
                    digest_in(ask(command, LIST(own, "trials=99"))));
        assert_true(!unlink("api-0.h5") && !unlink("api-1.h5"));
    }
}

typedef struct {
    const char *command, *const *options;
    DaybreakAnswer *answer;
} Asked;

static void *ask_on_thread(void *context) {
    Asked *asked = context;
    asked->answer = daybreak_ask(asked->command, (const DaybreakScenario *[]){fight, NULL},
                                 asked->options, NULL, NULL, NULL);
    return NULL;
}

static void two_studies_run_at_once(void **state) {
    (void)state;
    Asked asked[] = {{"rank", LIST("rulings", "trials=3000", "output=api-a.h5", "force",
                                   "checkpoint-every=0.001")},
                     {"tune", LIST(VARY, "maximize", "trials=9000", "output=api-b.h5", "force",
                                   "checkpoint-every=0.001")}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, ask_on_thread, &asked[i]), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < 2; i++)
        assert_true(digest_in(asked[i].answer) ==
                    digest_in(ask(asked[i].command, asked[i].options)));
    assert_true(!unlink("api-a.h5") && !unlink("api-b.h5"));
}

static void a_replay_meets_its_conditions(void **state) {
    (void)state;
    DaybreakAnswer *answer = ask("replay", LIST("where=outcome=gang", "where=army.dead>1"));
    char *text = daybreak_answer_render(answer, "text", NULL, NULL);
    assert_true(strstr(text, "Outcome: gang") && !strstr(text, "army.dead = 0"));
    assert_null(daybreak_answer_render(answer, "csv", NULL, NULL));
    free(text);
    text = daybreak_answer_render(answer, "page", "My fight", NULL);
    assert_true(strstr(text, "\"view\":\"bands\"") && strstr(text, "\"title\":\"My fight\""));
    free(text);
    daybreak_answer_free(answer);
}

static void exact_odds_are_worked_out(void **state) {
    (void)state;
    DaybreakScenario *factions = daybreak_scenario_load("factions", NULL, NULL);
    DaybreakAnswer *answer =
        daybreak_ask("odds", (const DaybreakScenario *[]){factions, NULL},
                     LIST("name=red.stalker", "name=makeshift", "name=4"), NULL, NULL, NULL);
    json_t *json = parsed(daybreak_answer_render(answer, "json", NULL, NULL));
    assert_true(json_real_value(
                    json_object_get(json_object_get(json, "results"), "incapacitated")) == 0.1875);
    assert_null(daybreak_ask("odds", (const DaybreakScenario *[]){fight, NULL}, LIST("table"), NULL,
                             NULL, NULL));
    json_decref(json);
    daybreak_answer_free(answer);
    daybreak_scenario_free(factions);
}

static void mistakes_are_errors(void **state) {
    (void)state;
    static const char *const cases[][3] = {{"swep", "trials=1", "Did you mean 'sweep'"},
                                           {"run", "trails=1", "Did you mean 'trials'"},
                                           {"run", "trials", "needs a value"},
                                           {"run", "trials=0", "cannot be '0'"},
                                           {"sweep", "matrix=1", "takes no value"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        DaybreakError error = {0};
        assert_null(daybreak_ask(cases[i][0], (const DaybreakScenario *[]){fight, NULL},
                                 LIST(cases[i][1]), NULL, NULL, &error));
        assert_true(error.status == DAYBREAK_BAD_INPUT && strstr(error.message, cases[i][2]));
        daybreak_error_clear(&error);
    }
    assert_null(daybreak_ask("run", NULL, NULL, NULL, NULL, NULL));
}

static void commands_and_settings_are_listed(void **state) {
    (void)state;
    char *texts[] = {daybreak_commands(), daybreak_games(), daybreak_settings("night", NULL),
                     daybreak_schema(), daybreak_scenario_json(fight)};
    const char *parts[] = {"\"until-clear\"", "\"dog-soldiers\"", "\"squad.", "draft-07",
                           "\"recruit\""};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        assert_non_null(strstr(texts[i], parts[i]));
        json_decref(parsed(texts[i]));
    }
}

int main(void) {
    fight = daybreak_scenario_load("firefight", NULL, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_what_the_first_interface_gives),
        cmocka_unit_test(rows_are_kept_with_or_without_a_file),
        cmocka_unit_test(every_listed_table_has_labelled_axes),
        cmocka_unit_test(a_watcher_sees_estimates_and_can_stop_the_work),
        cmocka_unit_test(a_stopped_search_is_saved_and_resumed),
        cmocka_unit_test(shards_merge),
        cmocka_unit_test(two_studies_run_at_once),
        cmocka_unit_test(a_replay_meets_its_conditions),
        cmocka_unit_test(exact_odds_are_worked_out),
        cmocka_unit_test(mistakes_are_errors),
        cmocka_unit_test(commands_and_settings_are_listed)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    daybreak_scenario_free(fight);
    return failures;
}
