#include "stats/logistic.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_linalg.h>
#include <math.h>

#define RIDGE 0.01
enum { MAX_ITERATIONS = 100, MAX_SWEEPS = 500 };

gsl_vector *new_vector(Arena *arena, size_t size) {
    gsl_vector_view *view = arena_alloc(arena, sizeof *view);
    *view = gsl_vector_view_array(arena_alloc(arena, sizeof(double) * size), size);
    return &view->vector;
}

gsl_matrix *new_matrix(Arena *arena, size_t rows, size_t columns) {
    gsl_matrix_view *view = arena_alloc(arena, sizeof *view);
    *view =
        gsl_matrix_view_array(arena_alloc(arena, sizeof(double) * rows * columns), rows, columns);
    return &view->matrix;
}

static gsl_matrix *new_square(Arena *arena, size_t size) {
    return new_matrix(arena, size, size);
}

// As gsl_blas_dsyr does to the lower half, but passing over a row's zeros, which are most of it.
static void add_square(gsl_matrix *sum, double weight, const double *row) {
    for (size_t i = 0; i < sum->size1; i++)
        for (size_t j = 0; row[i] != 0 && j <= i; j++)
            sum->data[i * sum->tda + j] += weight * row[i] * row[j];
}

// At these coefficients: the gradient of the log-likelihood, the inverse of its curvature, and the
// sum of each row's gradient times itself (in its lower half).
static void survey(const gsl_matrix *rows, const double *wins, const double *games,
                   const gsl_vector *coefficients, gsl_vector *gradient, gsl_matrix *inverse,
                   gsl_matrix *scatter) {
    gsl_vector_memcpy(gradient, coefficients);
    gsl_vector_scale(gradient, -RIDGE);
    gsl_matrix_set_identity(inverse);
    gsl_matrix_scale(inverse, RIDGE);
    gsl_matrix_set_zero(scatter);
    for (size_t i = 0; i < rows->size1; i++) {
        gsl_vector_const_view row = gsl_matrix_const_row(rows, i);
        double logit;
        gsl_blas_ddot(&row.vector, coefficients, &logit);
        double p = 1 / (1 + exp(-logit)), residual = wins[i] - games[i] * p;
        gsl_blas_daxpy(residual, &row.vector, gradient);
        add_square(inverse, games[i] * p * (1 - p), row.vector.data);
        add_square(scatter, residual * residual, row.vector.data);
    }
    // Rounding must not make the matrix singular, since GSL would then abort.
    gsl_vector_view diagonal = gsl_matrix_diagonal(inverse);
    gsl_vector_scale(&diagonal.vector, 1 + 1e-10);
    gsl_linalg_cholesky_decomp1(inverse);
    gsl_linalg_cholesky_invert(inverse);
}

// Newton's method, with no coefficient moving by more than 1 at a time.
Fit fit_logistic(Arena *arena, const gsl_matrix *rows, const double *wins, const double *games) {
    size_t size = rows->size2;
    Fit fit = {arena, new_vector(arena, size), new_square(arena, size), new_square(arena, size)};
    gsl_vector *gradient = new_vector(arena, size), *step = new_vector(arena, size);
    gsl_matrix *inverse = fit.inverse_curvature, *product = new_square(arena, size);
    double longest = 1;
    for (int i = 0; i < MAX_ITERATIONS && longest > 1e-9; i++) {
        survey(rows, wins, games, fit.coefficients, gradient, inverse, fit.covariance);
        gsl_blas_dgemv(CblasNoTrans, 1, inverse, gradient, 0, step);
        longest = fabs(gsl_vector_get(step, gsl_blas_idamax(step)));
        gsl_blas_daxpy(1 / fmax(1, longest), step, fit.coefficients);
    }
    double correction = (double)rows->size1 / (double)(rows->size1 - size);
    gsl_blas_dsymm(CblasLeft, CblasLower, correction, fit.covariance, inverse, 0, product);
    gsl_blas_dgemm(CblasNoTrans, CblasNoTrans, 1, inverse, product, 0, fit.covariance);
    return fit;
}

Interval fitted_sum(const Fit *fit, const gsl_vector *weights) {
    gsl_vector *product = new_vector(fit->arena, weights->size);
    double sum, variance;
    gsl_blas_ddot(weights, fit->coefficients, &sum);
    gsl_blas_dgemv(CblasNoTrans, 1, fit->covariance, weights, 0, product);
    gsl_blas_ddot(weights, product, &variance);
    double arm = z_95() * sqrt(fmax(0, variance));
    return (Interval){sum, sum - arm, sum + arm};
}

Interval fitted_ratio(const Fit *fit, size_t coefficient, const gsl_vector *weights) {
    double sum = fitted_sum(fit, weights).value;
    double ratio = gsl_vector_get(fit->coefficients, coefficient) / sum;
    gsl_vector *slope = new_vector(fit->arena, weights->size);
    gsl_vector_set(slope, coefficient, 1 / sum);
    gsl_blas_daxpy(-ratio / sum, weights, slope);
    double arm = half_width(fitted_sum(fit, slope));
    return (Interval){ratio, ratio - arm, ratio + arm};
}

// Hildreth's method: each bound in turn pushes the coefficients just as hard as it must.
void fit_within(const Fit *fit, const gsl_matrix *bounds, const double *least, gsl_vector *found) {
    gsl_matrix *pushes = new_matrix(fit->arena, bounds->size1, bounds->size2);
    double *forces = arena_alloc(fit->arena, sizeof *forces * bounds->size1), longest = 1;
    gsl_blas_dgemm(CblasNoTrans, CblasNoTrans, 1, bounds, fit->inverse_curvature, 0, pushes);
    gsl_vector_memcpy(found, fit->coefficients);
    for (int sweep = 0; sweep < MAX_SWEEPS && longest > 1e-3; sweep++) {
        longest = 0;
        for (size_t i = 0; i < bounds->size1; i++) {
            gsl_vector_const_view bound = gsl_matrix_const_row(bounds, i),
                                  push = gsl_matrix_const_row(pushes, i);
            double sum, give;
            gsl_blas_ddot(&bound.vector, found, &sum);
            if (sum >= least[i] && forces[i] == 0)
                continue;
            gsl_blas_ddot(&bound.vector, &push.vector, &give);
            double more = give > 0 ? fmax(-forces[i], (least[i] - sum) / give) : 0;
            forces[i] += more;
            gsl_blas_daxpy(more, &push.vector, found);
            longest = fmax(longest, fabs(more * give));
        }
    }
}
