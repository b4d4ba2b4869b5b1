#include "stats/paired.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

static double joined(double a, double b, double correlation) {
    return sqrt(a * a + b * b - 2 * correlation * a * b);
}

Interval paired_interval(int64_t gained, int64_t lost, int64_t trials) {
    if (trials <= 0)
        return (Interval){NAN, -1, 1};
    Interval up = share_interval(gained, trials), down = share_interval(lost, trials);
    double delta = (double)(gained - lost) / (double)trials;
    double correlation =
        gained && lost ? -sqrt(up.value * down.value / ((1 - up.value) * (1 - down.value))) : 0;
    return (Interval){
        delta, fmax(-1, delta - joined(up.value - up.low, down.high - down.value, correlation)),
        fmin(1, delta + joined(up.high - up.value, down.value - down.low, correlation))};
}

// What a gambler has made of 1 by betting on each trial that the difference is above `level`. The
// money is split among stakes that halve, since the best stake is not known in advance.
static double wealth(double gained, double lost, double trials, double level) {
    double sum = 0, stake = 0.45;
    for (int i = 1; i <= 24; i++, stake /= 2)
        sum += exp(gained * log1p(stake * (1 - level)) + lost * log1p(-stake * (1 + level)) +
                   (trials - gained - lost) * log1p(-stake * level)) /
               (i * (i + 1));
    return sum;
}

// At the true level the bets are fair, and by Ville's inequality only 1 gambler in 40 ever has 40.
static double anytime_low(double gained, double lost, double trials) {
    double low = -1, high = (gained - lost) / trials;
    for (int i = 0; i < 50; i++)
        *(wealth(gained, lost, trials, (low + high) / 2) >= 40 ? &low : &high) = (low + high) / 2;
    return low;
}

Interval anytime_interval(int64_t gained, int64_t lost, int64_t trials) {
    double up = (double)gained, down = (double)lost, n = (double)trials;
    return (Interval){(up - down) / n, anytime_low(up, down, n), -anytime_low(down, up, n)};
}

bool clearly_lost(int64_t gained, int64_t lost, int comparisons) {
    return (double)(lost - gained - 1) >
           gsl_cdf_ugaussian_Qinv(0.025 / comparisons) * sqrt((double)(gained + lost));
}
