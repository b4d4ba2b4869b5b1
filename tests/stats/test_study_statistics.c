// The paired intervals and the regression, against truths that are known because they are made up.
#include "stats/logistic.h"
#include "stats/paired.h"
#include "unit.h"

#include <gsl/gsl_randist.h>
#include <math.h>

// The chances that a trial is gained, and lost.
static const double cases[][2] = {{0.2, 0.3},    {0.05, 0.05}, {0.085, 0},
                                  {0.01, 0.002}, {0.001, 0},   {0.5, 0.5}};

static bool holds(Interval interval, double truth) {
    return interval.low <= truth && truth <= interval.high;
}

// The coverage is summed exactly, over every result that is not vanishingly rare.
static void paired_interval_covers(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (unsigned trials = 10; trials <= 400; trials *= 6) {
            double coverage = 0, up = cases[i][0], down = cases[i][1];
            for (unsigned gained = 0; gained <= trials; gained++)
                for (unsigned lost = 0; gained + lost <= trials; lost++) {
                    double chance = gsl_ran_binomial_pdf(gained, up, trials) *
                                    gsl_ran_binomial_pdf(lost, down / (1 - up), trials - gained);
                    if (chance > 1e-7)
                        coverage +=
                            chance * holds(paired_interval(gained, lost, trials), up - down);
                }
            if (coverage < 0.95)
                fail_msg("case %zu with %u trials is covered %g of the time", i, trials, coverage);
        }
}

// Forty looks catch the ordinary interval out, and not the confidence sequence.
static void anytime_interval_survives_repeated_looks(void **state) {
    (void)state;
    gsl_rng *dice = gsl_rng_alloc(gsl_rng_mt19937);
    int runs = SLOWDOWN > 1 ? 40 : 200, ordinary_misses = 0, anytime_misses = 0;
    for (int run = 0; run < runs; run++) {
        double up = cases[run % 2][0], down = cases[run % 2][1];
        int64_t gained = 0, lost = 0, trials = 0;
        bool ordinary_holds = true, anytime_holds = true;
        for (unsigned look = 0, more = 100; look < 40; look++, more += more / 5) {
            unsigned counts[3];
            gsl_ran_multinomial(dice, 3, more, (double[]){up, down, 1 - up - down}, counts);
            gained += counts[0], lost += counts[1], trials += more;
            ordinary_holds &= holds(paired_interval(gained, lost, trials), up - down);
            anytime_holds &= holds(anytime_interval(gained, lost, trials), up - down);
        }
        ordinary_misses += !ordinary_holds;
        anytime_misses += !anytime_holds;
    }
    assert_true(ordinary_misses > 0.2 * runs);
    assert_true(anytime_misses <= 0.05 * runs);
    gsl_rng_free(dice);
}

static void clear_losses_allow_for_many_comparisons(void **state) {
    (void)state;
    assert_true(clearly_lost(100, 140, 1));
    assert_false(clearly_lost(100, 140, 100));
    assert_true(clearly_lost(100, 170, 100));
    assert_false(clearly_lost(170, 100, 1) || clearly_lost(0, 0, 1));
}

// Each row has noise of its own, which intervals that trusted the binomial alone would miss.
static void fitted_ratio_covers_despite_misfit(void **state) {
    (void)state;
    enum { ROWS = 200, FITS = 200 };
    gsl_rng *dice = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_matrix *rows = gsl_matrix_alloc(ROWS, 3);
    double weights[] = {0, 0, 1}, wins[ROWS], games[ROWS];
    gsl_vector_view last = gsl_vector_view_array(weights, 3);
    int covered = 0;
    for (int i = 0; i < FITS; i++) {
        for (size_t row = 0; row < ROWS; row++) {
            double *x = gsl_matrix_ptr(rows, row, 0);
            x[0] = 1, x[1] = gsl_ran_ugaussian(dice), x[2] = gsl_ran_ugaussian(dice);
            double logit = 0.2 + 0.3 * x[1] + 0.6 * x[2] + gsl_ran_gaussian(dice, 0.5);
            wins[row] = gsl_ran_binomial(dice, 1 / (1 + exp(-logit)), (unsigned)(games[row] = 500));
        }
        Fit fit = fit_logistic(&(Arena){0}, rows, wins, games);
        Interval ratio = fitted_ratio(&fit, 1, &last.vector);
        assert_true(half_width(ratio) < 0.25);
        covered += holds(ratio, 0.5);
        arena_free(fit.arena);
    }
    assert_in_range(covered, 0.9 * FITS, 0.99 * FITS);
    gsl_matrix_free(rows);
    gsl_rng_free(dice);
}

static void twin_columns_and_certain_wins_stay_finite(void **state) {
    (void)state;
    double table[] = {1, 1, -1, -1, 2, 2, -2, -2};
    gsl_matrix_view rows = gsl_matrix_view_array(table, 4, 2);
    Fit fit = fit_logistic(&(Arena){0}, &rows.matrix, (double[]){1e9, 0, 1e9, 0},
                           (double[]){1e9, 1e9, 1e9, 1e9});
    assert_in_range((long)gsl_vector_get(fit.coefficients, 0), 1, 100);
    arena_free(fit.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paired_interval_covers),
        cmocka_unit_test(anytime_interval_survives_repeated_looks),
        cmocka_unit_test(clear_losses_allow_for_many_comparisons),
        cmocka_unit_test(fitted_ratio_covers_despite_misfit),
        cmocka_unit_test(twin_columns_and_certain_wins_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
