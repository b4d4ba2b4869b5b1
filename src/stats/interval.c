#include "stats/interval.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define TAIL 0.025
#define UNSEEN_STEP 16 // as when a whole band runs at once

double z_95(void) {
    return gsl_cdf_ugaussian_Qinv(TAIL);
}

enum { FEW = 100 }; // counts below this have exact intervals

// What is slow to work out and depends on little but the number of trials, which is mostly the same
// for all the cells of a study. A value of 0 is yet to be worked out.
typedef struct {
    int64_t trials;
    double t;
    Interval shares[FEW]; // by count
} Known;

static Known *known_for(int64_t trials) {
    static _Thread_local Known known;
    if (known.trials != trials)
        known = (Known){trials};
    return &known;
}

static double t_95(int64_t trials) {
    Known *known = known_for(trials);
    if (known->t == 0)
        known->t = trials > 100000 ? z_95() : gsl_cdf_tdist_Qinv(TAIL, (double)trials - 1);
    return known->t;
}

// The upper limit for `count`, by Pratt's approximation (1968). From 100 of each outcome on, its
// error is under a thousandth of the interval's width. GSL's inverse beta is not used because it
// stops converging at the trial counts that are usual here.
static double pratt_upper(double count, double trials) {
    double a = count + 1, b = trials - count, z = z_95();
    double top = 81 * a * b - 9 * trials - 8 -
                 3 * z * sqrt(9 * a * b * (9 * trials + 5 - z * z) + trials + 1);
    double bottom = 81 * a * a - 9 * a * (2 + z * z) + 1;
    return 1 / (1 + a * a / (b * b) * pow(top / bottom, 3));
}

// The share at which `count` or fewer has this chance, for a small count among any number of
// trials. It is found by Newton's method, with halving wherever that would leave what is known of
// it.
static double share_at(int64_t count, double trials, double chance, double guess) {
    double low = 0, high = fmin(1, (2 * (double)count + 20) / trials), p = guess;
    for (int step = 0; step < 50; step++) {
        p = p > low && p < high ? p : (low + high) / 2;
        double term = exp(trials * log1p(-p)), sum = term, odds = p / (1 - p);
        for (int64_t i = 0; i < count; i++)
            sum += term *= (trials - (double)i) / (double)(i + 1) * odds;
        double move = (sum - chance) * (1 - p) / (term * (trials - (double)count));
        if (fabs(move) < 1e-8 * fmin(p, 1 - p)) // what is left is about its square
            return p + move;
        *(sum > chance ? &low : &high) = p;
        p += move;
    }
    return (low + high) / 2;
}

Interval share_interval(int64_t count, int64_t trials) {
    if (trials <= 0 || count < 0 || count > trials)
        return (Interval){NAN, 0, 1};
    double n = (double)trials, k = (double)count;
    if (count > trials - count) {
        Interval others = share_interval(trials - count, trials);
        return (Interval){k / n, 1 - others.high, 1 - others.low};
    }
    Interval *exact = count < FEW ? &known_for(trials)->shares[count] : NULL;
    if (exact && exact->high > 0)
        return *exact;
    double low = count ? 1 - pratt_upper(n - k, n) : 0, high = pratt_upper(k, n);
    if (!exact)
        return (Interval){k / n, low, high};
    return *exact = (Interval){k / n, count ? share_at(count - 1, n, 1 - TAIL, low) : 0,
                               share_at(count, n, TAIL, high)};
}

// Whether most trials have one value, so that the mean rests on the few that do not.
static bool is_rare(double mean, double variance, double least, double most) {
    double to_bound = fmin(mean - least, most - mean);
    return variance < 0.25 || variance > 3 * to_bound * to_bound;
}

// How far off the true mean may be if it has more trials that lie `step` away, which would add to
// the variance too. It solves arm^2 = plain_arm^2 + z^2 * step * arm / trials.
static double arm_with_unseen(double plain_arm, double step, double trials) {
    double half = z_95() * z_95() * step / (2 * trials);
    return half + hypot(half, plain_arm);
}

Interval mean_interval(int64_t sum, int64_t sum_of_squares, int64_t trials, double least,
                       double most) {
    double n = (double)trials, mean = (double)sum / n;
    if (trials < 2)
        return (Interval){mean, least, most};
    if (least == 0 && most == 1)
        return share_interval(sum, trials);
    double variance = fmax(0, (double)sum_of_squares - mean * (double)sum) / (n - 1);
    double down = t_95(trials) * sqrt(variance / n);
    double up = down;
    if (is_rare(mean, variance, least, most)) {
        double seen_step = variance / fmax(1 / n, fmin(mean - least, most - mean));
        double step = fmax(seen_step, UNSEEN_STEP);
        down = arm_with_unseen(down, fmin(step, mean - least), n);
        up = arm_with_unseen(up, fmin(step, most - mean), n);
    }
    return (Interval){mean, fmax(least, mean - down), fmin(most, mean + up)};
}

Interval gap_between(Interval first, Interval second) {
    double gap = first.value - second.value;
    return (Interval){gap, gap - hypot(first.value - first.low, second.high - second.value),
                      gap + hypot(first.high - first.value, second.value - second.low)};
}

Interval scaled(Interval interval, double factor) {
    return (Interval){interval.value * factor, interval.low * factor, interval.high * factor};
}

Interval negated(Interval interval) {
    return (Interval){-interval.value, -interval.high, -interval.low};
}

double half_width(Interval interval) {
    return fmax(interval.high - interval.value, interval.value - interval.low);
}
