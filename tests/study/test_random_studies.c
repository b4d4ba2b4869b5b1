// Every study gives an answer on legal scenarios that wander from the stock ones.
#include "unit.h"

#include "properties/random_change.h"
#include "scenario/source.h"
#include "study/points/catalogue.h"
#include "study/steps.h"

#include <daybreak/commands.h>
#include <stdlib.h>
#include <string.h>

enum { CHANGES_A_STEP = 10, MANY_TRIALS = 1000000 };

static gsl_rng *rng;
static int thoroughness; // 0 for the test suite

static void wander(Arena *arena, DaybreakScenario **scenario) {
    for (int i = 0; i < CHANGES_A_STEP; i++) {
        DaybreakScenario *changed =
            daybreak_scenario_set(*scenario, CHOICES(random_change(arena, *scenario, rng)), NULL);
        if (changed) {
            daybreak_scenario_free(*scenario);
            *scenario = changed;
        }
    }
}

static void expect_answer(Arena *arena, const DaybreakScenario *scenario, const char *study,
                          const char *const *options) {
    DaybreakError error = {0};
    DaybreakAnswer *answer = daybreak_ask(study, (const DaybreakScenario *[]){scenario, NULL},
                                          options, NULL, NULL, &error);
    if (!answer)
        fail_msg("%s%s failed on that scenario, which began as %s: %s",
                 scenario_as_written(arena, scenario), study, scenario->name, error.message);
    for (const char *const *form = CHOICES("text", "json", "csv", "html"); *form; form++) {
        char *text = daybreak_answer_render(answer, *form, NULL, NULL);
        assert_true(text && !strstr(text, "nan%"));
        free(text);
    }
    daybreak_answer_free(answer);
}

static void try_studies(Arena *arena, const DaybreakScenario *scenario) {
    Steps steps = list_steps(arena, scenario, true, NULL);
    const Step *step = &steps.at[gsl_rng_uniform_int(rng, (unsigned long)steps.count)];
    const char *vary = arena_format(arena, "vary=%s=%s,%s", step->path, step->from, step->to);
    int items = count_purchases(read_catalogue(arena, scenario, 0, 0)) + 2;
    const char *few = "trials=2", *one = "threads=1";
    expect_answer(
        arena, scenario, "compare",
        CHOICES(arena_format(arena, "change=%s", step->changes[0]), "outcome=score", few));
    expect_answer(arena, scenario, "sweep", CHOICES(vary, few, one));
    expect_answer(arena, scenario, "sweep", CHOICES("matrix", few, one));
    expect_answer(arena, scenario, "rank", CHOICES("rulings", "trials=1", one));
    expect_answer(arena, scenario, "tune", CHOICES(vary, "even", few, one));
    // Pricing plays hundreds of match-ups, which takes seconds in the games on a table.
    if (thoroughness || (SLOWDOWN == 1 && scenario->game->usual_trials >= MANY_TRIALS))
        expect_answer(arena, scenario, "price",
                      CHOICES(arena_format(arena, "match-ups=%d", 10 * items), "trials=1", one));
}

static void every_study_answers(void **state) {
    (void)state;
    for (const StockFile *stock = stock_files; stock->name; stock++) {
        bool is_main = !strchr(stock->name, '/');
        DaybreakScenario *scenario =
            strncmp(stock->name, "data/", 5) != 0 && (is_main || SLOWDOWN == 1)
                ? daybreak_scenario_load(stock->name, NULL, NULL)
                : NULL;
        for (int step = 0; scenario && step <= thoroughness + (is_main && SLOWDOWN == 1); step++) {
            Arena arena = {0};
            wander(&arena, &scenario);
            try_studies(&arena, scenario);
            arena_free(&arena);
        }
        daybreak_scenario_free(scenario);
    }
}

// `test_random_studies N` takes N more steps from each, and prices them all. GSL_RNG_SEED in the
// environment gives other scenarios.
int main(int argc, char **argv) {
    thoroughness = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    rng = gsl_rng_alloc(gsl_rng_env_setup());
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_study_answers)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gsl_rng_free(rng);
    return failures;
}
