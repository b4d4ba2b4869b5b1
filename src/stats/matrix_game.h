// Games in which one player picks a row, the other a column, and the second pays the first.
#pragma once

// Fills in the mix of rows that is sure of the most, and returns that much. The payoffs are square
// and row-major. NAN if it could not be solved. Any number of threads may call it at once.
double solve_matrix_game(const double *payoffs, int size, double *mix);
