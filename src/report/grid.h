// Text laid out for a terminal: aligned columns, bars and paragraphs.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdio.h>

enum { MAX_GRID_COLUMNS = 64 };

typedef struct GridCell {
    struct GridCell *next;
    const char *text;
    int column;
} GridCell;

// Start with {.align = "<>>"}: a letter a column, '<' for left and '>' for right. The last repeats.
typedef struct {
    const char *align;
    Arena arena; // callers may put cell texts here too
    GridCell *first, *last;
    int column, widths[MAX_GRID_COLUMNS];
} Grid;

void grid_cell(Grid *grid, const char *format, ...) PRINTF_LIKE(2);
void grid_end_row(Grid *grid);
// Several cells, up to the first NULL; and those as a whole row.
#define grid_cells(grid, ...) grid_cells_of(grid, (const char *const[]){__VA_ARGS__, NULL})
#define grid_row(grid, ...) (grid_cells(grid, __VA_ARGS__), grid_end_row(grid))
void grid_cells_of(Grid *grid, const char *const *texts);
bool grid_aligns_left(const Grid *grid, int column);
// $COLUMNS, or else the width of the terminal on standard output, or else 100.
int terminal_width(void);
// Prints the rows within that width, indented by two, and frees the grid.
void grid_print(Grid *grid, FILE *out);
// A bar for a share of `width` columns, in block characters if the user's locale has them.
const char *bar_of(Arena *arena, double share, int width);
// Each line of the text is a paragraph.
void print_wrapped(FILE *out, int indent, const char *text);
