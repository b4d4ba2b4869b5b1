// How often a share's interval holds the truth when --precision chooses where to stop, worked out
// exactly. It prints the least over a grid of shares, which `test_precision N` makes N times finer.
#include "engine/run.h"
#include "stats/interval.h"
#include "unit.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NEGLIGIBLE 1e-9

static int shares = SLOWDOWN > 1 ? 4 : 25;

// The chance of each count in runs that have not stopped, after `more` further trials.
static double *play_on(double *chances, int64_t trials, int64_t more, double share) {
    double *next = calloc((size_t)(trials + more + 1), sizeof *next);
    for (int64_t added = 0; added <= more; added++) {
        double chance = gsl_ran_binomial_pdf((unsigned)added, share, (unsigned)more);
        for (int64_t count = 0; chance > NEGLIGIBLE && count <= trials; count++)
            next[count + added] += chances[count] * chance;
    }
    free(chances);
    return next;
}

static double coverage_of(double share, double precision) {
    double *chances = calloc(1, sizeof *chances), running = *chances = 1, covered = 0;
    for (int64_t trials = 0; running > 0;) {
        int64_t look = (int64_t)next_look((uint64_t)trials);
        chances = play_on(chances, trials, look - trials, share);
        trials = look;
        running = 0;
        for (int64_t count = 0; count <= trials; count++) {
            Interval interval =
                chances[count] > NEGLIGIBLE ? share_interval(count, trials) : (Interval){0};
            if (half_width(interval) <= precision) {
                covered += chances[count] * (interval.low <= share && share <= interval.high);
                chances[count] = 0;
            }
            running += chances[count];
        }
    }
    free(chances);
    return covered;
}

static void stopping_costs_what_the_manual_says(void **state) {
    (void)state;
    static const double precisions[] = {0.03, 0.02, 0.01, 0.005};
    for (int i = 0; i < COUNT_OF(precisions); i++) {
        double least = 1, at = 0, sum = 0;
        for (int step = 1; step <= shares; step++) {
            double share = 0.5 * pow((double)step / shares, 2);
            double coverage = coverage_of(share, precisions[i]);
            at = coverage < least ? share : at;
            least = fmin(least, coverage);
            sum += coverage;
        }
        printf("--precision %g: %.2f%% on average, and least %.2f%%, at a share of %.4f\n",
               precisions[i], 100 * sum / shares, 100 * least, at);
        assert_true(least >= 0.935 && sum / shares >= 0.95);
    }
}

int main(int argc, char **argv) {
    if (argc > 1)
        shares *= (int)strtol(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(stopping_costs_what_the_manual_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
