#include "base/arena.h"
#include "stats/interval.h"
#include "unit.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdio.h>

static void shares_match_the_beta_quantiles(void **state) {
    (void)state;
    static const int cases[][2] = {{1, 2},     {5, 10},      {3, 1000},     {99, 200},
                                   {100, 200}, {100, 20000}, {17000, 20000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int count = cases[i][0], trials = cases[i][1];
        Interval ours = share_interval(count, trials);
        double slack = (ours.high - ours.low) / 1000;
        assert_true(fabs(ours.low - gsl_cdf_beta_Pinv(0.025, count, trials - count + 1)) < slack);
        assert_true(fabs(ours.high - gsl_cdf_beta_Pinv(0.975, count + 1, trials - count)) < slack);
    }
}

static void shares_hold_at_the_ends_and_at_any_count(void **state) {
    (void)state;
    Interval none = share_interval(0, 1000), all = share_interval(1000, 1000);
    assert_true(none.low == 0 && fabs(none.high - (1 - pow(0.025, 0.001))) < 1e-12);
    assert_true(all.high == 1 && fabs(all.low - pow(0.025, 0.001)) < 1e-12);
    assert_true(fabs(half_width(share_interval(500000000000000, 1000000000000000)) / 3.099e-8 - 1) <
                1e-3);
    assert_true(fabs(share_interval(0, 1000000000000000).high / 3.689e-15 - 1) < 1e-3);
}

static void shares_cover_the_truth(void **state) {
    (void)state;
    for (unsigned trials = 1; trials < 1000; trials *= 9)
        for (int step = 0; step < 25; step++) {
            double truth = 0.001 * pow(1.3, step), covered = 0;
            for (unsigned count = 0; count <= trials; count++) {
                Interval ours = share_interval(count, trials);
                covered += (ours.low <= truth && truth <= ours.high) *
                           gsl_ran_binomial_pdf(count, truth, trials);
            }
            assert_true(covered >= 0.9499);
        }
}

static void means_use_students_t(void **state) {
    (void)state;
    Interval mean = mean_interval(1 + 2 + 3 + 4 + 5, 55, 5, 0, 10);
    assert_true(mean.value == 3 && fabs(mean.high - 4.9632) < 1e-4);
    assert_true(mean_interval(0, 0, 100, 0, 5).high > 0.03);
}

// A metric of 0 to 12 that is above 0 in `events` of 10,000 trials, on average, and is then 1 but
// for a share of `large` ones.
static double coverage_of_rare_mean(gsl_rng *rng, double events, double large) {
    enum { TRIALS = 10000, MOST = 12, RUNS = 4000 };
    double truth = events / TRIALS * (1 + large * (MOST - 1)), covered = 0;
    for (int run = 0; run < RUNS; run++) {
        int64_t count = gsl_ran_binomial(rng, events / TRIALS, TRIALS);
        int64_t extra = gsl_ran_binomial(rng, large, (unsigned)count);
        Interval mean = mean_interval(count + extra * (MOST - 1), count + extra * (MOST * MOST - 1),
                                      TRIALS, 0, MOST);
        covered += mean.low <= truth && truth <= mean.high;
    }
    return covered / RUNS;
}

static void rare_means_cover_the_truth(void **state) {
    (void)state;
    static const double larges[] = {0, 0.01, 0.03, 0.1, 0.5, 1};
    gsl_rng *rng = gsl_rng_alloc(gsl_rng_mt19937);
    double least = 1;
    for (int i = 0; i < 6; i++)
        for (int events = 1; events <= 1024; events *= 2)
            least = fmin(least, coverage_of_rare_mean(rng, events, larges[i]));
    gsl_rng_free(rng);
    printf("The least coverage of a rare mean is %.1f%%\n", 100 * least);
    assert_true(least >= 0.94);
}

// The library sets no GSL error handler, so a quantile that did not converge would abort.
static void a_mean_has_an_interval_at_every_count(void **state) {
    (void)state;
    for (int64_t trials = 2; trials <= 100001; trials++) {
        Interval mean = mean_interval(2 * trials + 1, 4 * trials + 5, trials, -100, 100);
        assert_true(mean.low < mean.value && mean.value < mean.high);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_mean_has_an_interval_at_every_count),
                                       cmocka_unit_test(shares_match_the_beta_quantiles),
                                       cmocka_unit_test(shares_hold_at_the_ends_and_at_any_count),
                                       cmocka_unit_test(shares_cover_the_truth),
                                       cmocka_unit_test(rare_means_cover_the_truth),
                                       cmocka_unit_test(means_use_students_t)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
