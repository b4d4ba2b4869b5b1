// Logistic regression of wins out of games, with one row for each match-up.
#pragma once

#include "base/arena.h"
#include "stats/interval.h"

#include <gsl/gsl_matrix.h>

// It lives in its arena: GSL would end the process if it ran out of memory itself.
typedef struct {
    Arena *arena;
    gsl_vector *coefficients;
    // A sandwich estimate. It takes the rows as the independent units, so it allows for what the
    // model leaves unexplained as well as for the dice.
    gsl_matrix *covariance;
    gsl_matrix *inverse_curvature; // of the log-likelihood
} Fit;

// `rows` must outnumber its columns. A faint ridge keeps every coefficient finite.
Fit fit_logistic(Arena *arena, const gsl_matrix *rows, const double *wins, const double *games);
// One coefficient over the sum of all of them with these weights, by the delta method.
Interval fitted_ratio(const Fit *fit, size_t coefficient, const gsl_vector *weights);
// The weighted sum itself.
Interval fitted_sum(const Fit *fit, const gsl_vector *weights);
// The likeliest coefficients for which each row of `bounds` sums to its `least` or more, taking the
// log-likelihood to be quadratic.
void fit_within(const Fit *fit, const gsl_matrix *bounds, const double *least, gsl_vector *found);
// Of zeros.
gsl_vector *new_vector(Arena *arena, size_t size);
gsl_matrix *new_matrix(Arena *arena, size_t rows, size_t columns);
