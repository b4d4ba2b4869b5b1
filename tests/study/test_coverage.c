// Over many seeds, do the 95% intervals hold the odds that are known exactly? It prints how often.
// `test_coverage N` uses N seeds.
#include "engine/run.h"
#include "study/measures.h"
#include "unit.h"

#include <daybreak/commands.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef CHECKS_FOLDER
#define CHECKS_FOLDER "tests/checks"
#endif

enum { CASES = 3, KNOWN_OUTCOMES = 3 };

static int seeds = 120 / SLOWDOWN;

typedef struct {
    DaybreakScenario *scenario;
    json_t *truth;
} Case;
static Case cases[CASES];

static int load_cases(void **state) {
    (void)state;
    static const char *const names[CASES] = {"duel", "brawl", "raid"};
    Arena arena = {0};
    for (int i = 0; i < CASES; i++) {
        const char *stem = arena_format(&arena, "%s/%s", CHECKS_FOLDER, names[i]);
        cases[i] = (Case){daybreak_scenario_load(arena_format(&arena, "%s.yaml", stem), NULL, NULL),
                          json_load_file(arena_format(&arena, "%s.json", stem), 0, NULL)};
        assert_true(cases[i].scenario && cases[i].truth);
    }
    arena_free(&arena);
    return 0;
}

static int free_cases(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        daybreak_scenario_free(cases[i].scenario);
        json_decref(cases[i].truth);
    }
    return 0;
}

static double truth_of(const Case *one, int measure) {
    const Layout *layout = &one->scenario->layout;
    json_t *group =
        json_object_get(one->truth, measure < layout->outcome_count ? "outcomes" : "metrics");
    return json_number_value(json_object_get(group, measure_name(layout, measure)));
}

typedef struct {
    int held, all;
} Coverage;

static void score(Coverage *sum, double low, double truth, double high) {
    sum->held += low <= truth && truth <= high;
    sum->all++;
}

// The intervals of one run are not independent, so the allowance goes by the runs.
static void expect_coverage(const char *what, Coverage sum) {
    double coverage = (double)sum.held / sum.all;
    printf("%s: %.1f%% of %d intervals\n", what, 100 * coverage, sum.all);
    assert_true(coverage >= 0.95 - 2 * sqrt(0.95 * 0.05 / (CASES * seeds)));
}

// Each case has seeds of its own.
static DaybreakOptions options_for(int turn, uint64_t trials, double precision) {
    DaybreakOptions options = default_options();
    options.players.seed = (uint64_t)turn + 1;
    options.players.threads = 1;
    options.trials = trials;
    options.precision = precision;
    return options;
}

static void cover_runs(const char *what, uint64_t trials, double precision) {
    Coverage outcomes = {0}, metrics = {0};
    for (int turn = 0; turn < CASES * seeds; turn++) {
        const Case *one = &cases[turn % CASES];
        DaybreakOptions options = options_for(turn, trials, precision);
        DaybreakResult *result = daybreak_run(one->scenario, &options, NULL);
        for (int i = 0; i < KNOWN_OUTCOMES; i++) {
            DaybreakEstimate share = daybreak_result_outcome(result, i);
            score(&outcomes, share.low, truth_of(one, i), share.high);
        }
        for (int i = 0; i < daybreak_result_metric_count(result); i++) {
            DaybreakEstimate mean = daybreak_result_metric(result, i);
            score(&metrics, mean.low, truth_of(one, result->layout.outcome_count + i), mean.high);
        }
        daybreak_result_free(result);
    }
    expect_coverage(what, outcomes);
    expect_coverage("  and its metrics", metrics);
}

// The sides differ in name, so their outcomes are matched by position.
static void cover_comparisons(const char *effort) {
    Coverage differences = {0};
    Arena arena = {0};
    for (int turn = 0; turn < CASES * seeds; turn++) {
        const Case *a = &cases[turn % CASES], *b = &cases[(turn + 1) % CASES];
        DaybreakAnswer *answer =
            daybreak_ask("compare", (const DaybreakScenario *[]){a->scenario, b->scenario, NULL},
                         CHOICES(effort, "threads=1", arena_format(&arena, "seed=%d", turn + 1)),
                         NULL, NULL, NULL);
        DaybreakTable *lows = daybreak_answer_table(answer, "/differences/low", NULL),
                      *highs = daybreak_answer_table(answer, "/differences/high", NULL);
        for (int i = 0; i < KNOWN_OUTCOMES; i++)
            score(&differences, ((const double *)lows->values)[i], truth_of(b, i) - truth_of(a, i),
                  ((const double *)highs->values)[i]);
        daybreak_table_free(lows);
        daybreak_table_free(highs);
        daybreak_answer_free(answer);
    }
    expect_coverage(arena_format(&arena, "compare --%s", effort), differences);
    arena_free(&arena);
}

static void runs_cover_the_truth(void **state) {
    (void)state;
    cover_runs("run --trials 200", 200, 0);
    cover_runs("run --trials 5000", 5000, 0);
    cover_runs("run --precision 0.015", 0, 0.015);
}

// Twelve Rep 6 soldiers seldom lose a man, and on the rare day that they run, several run at once.
// The truth is taken from many other trials. Each metric must be covered by itself.
static void rare_metrics_are_covered(void **state) {
    (void)state;
    DaybreakScenario *scenario =
        daybreak_scenario_parse("{extends: firefight, sides: {army: {figures: !replace {men: "
                                "{count: 12, rep: 6, weapon: A-3}}}}}",
                                "rare", NULL, NULL);
    DaybreakOptions options = options_for(-1, 20000 * (uint64_t)seeds, 0);
    DaybreakResult *truth = daybreak_run(scenario, &options, NULL);
    for (uint64_t trials = 1000; trials <= 10000; trials *= 10) {
        Coverage metrics[MAX_METRICS] = {0};
        for (int turn = 0; turn < CASES * seeds; turn++) {
            options = options_for(turn, trials, 0);
            DaybreakResult *result = daybreak_run(scenario, &options, NULL);
            for (int i = 0; i < scenario->layout.metric_count; i++) {
                DaybreakEstimate mean = daybreak_result_metric(result, i);
                score(&metrics[i], mean.low, daybreak_result_metric(truth, i).value, mean.high);
            }
            daybreak_result_free(result);
        }
        for (int i = 0; i < scenario->layout.metric_count; i++) {
            DaybreakEstimate mean = daybreak_result_metric(truth, i);
            if (mean.value >= 0.1)
                continue;
            printf("run --trials %d, with a mean of %.2g for ", (int)trials, mean.value);
            expect_coverage(mean.name, metrics[i]);
        }
    }
    daybreak_result_free(truth);
    daybreak_scenario_free(scenario);
}

static void comparisons_cover_the_truth(void **state) {
    (void)state;
    cover_comparisons("trials=2000");
    cover_comparisons("precision=0.025");
    cover_comparisons("margin=0.02");
}

int main(int argc, char **argv) {
    if (argc > 1)
        seeds = (int)strtol(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(runs_cover_the_truth),
                                       cmocka_unit_test(rare_metrics_are_covered),
                                       cmocka_unit_test(comparisons_cover_the_truth)};
    return cmocka_run_group_tests(tests, load_cases, free_cases);
}
