#include "stats/matrix_game.h"

#include "base/arena.h"

#include <glpk.h>
#include <math.h>

// The variables are the mix, and then the value. GLPK counts from 1, and `places` and `weights` are
// room for one row.
static double solve(const double *payoffs, int size, double *mix, int *places, double *weights) {
    glp_prob *problem = glp_create_prob();
    int value = size + 1;
    glp_add_cols(problem, value);
    glp_add_rows(problem, size + 1);
    glp_set_obj_dir(problem, GLP_MAX);
    glp_set_obj_coef(problem, value, 1);
    for (int i = 1; i <= value; i++) {
        glp_set_col_bnds(problem, i, i == value ? GLP_FR : GLP_LO, 0, 0);
        places[i] = i;
        weights[i] = i == value ? -1 : 1;
    }
    glp_set_mat_row(problem, size + 1, size, places, weights);
    glp_set_row_bnds(problem, size + 1, GLP_FX, 1, 1);
    for (int column = 0; column < size; column++) {
        for (int row = 0; row < size; row++)
            weights[1 + row] = payoffs[row * size + column];
        glp_set_mat_row(problem, 1 + column, value, places, weights);
        glp_set_row_bnds(problem, 1 + column, GLP_LO, 0, 0);
    }
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.it_lim = 1000 * value;
    bool is_solved = !glp_simplex(problem, &settings) && glp_get_status(problem) == GLP_OPT;
    for (int row = 0; row < size; row++)
        mix[row] = is_solved ? fmax(0, glp_get_col_prim(problem, 1 + row)) : NAN;
    double found = is_solved ? glp_get_obj_val(problem) : NAN;
    glp_delete_prob(problem);
    return found;
}

static int print_nothing(void *context, const char *text) {
    (void)context, (void)text;
    return 1;
}

// GLPK would abort, and asks that its state be freed instead. With sound arguments, all that can
// fail is memory.
static void give_up(void *context) {
    (void)context;
    glp_free_env();
    out_of_memory();
}

// GLPK's state is each thread's own. It is left standing if the caller's program had made it.
double solve_matrix_game(const double *payoffs, int size, double *mix) {
    enum { MADE_NOW, MADE_BEFORE };
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    int *places = arena_alloc(&arena, sizeof *places * (size_t)(size + 2));
    double *weights = arena_alloc(&arena, sizeof *weights * (size_t)(size + 2));
    int state = glp_init_env();
    if (state > MADE_BEFORE)
        out_of_memory();
    glp_term_hook(print_nothing, NULL);
    glp_error_hook(give_up, NULL);
    double value = solve(payoffs, size, mix, places, weights);
    glp_error_hook(NULL, NULL);
    glp_term_hook(NULL, NULL);
    if (state == MADE_NOW)
        glp_free_env();
    return value;
}
