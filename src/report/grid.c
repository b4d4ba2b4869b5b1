#include "report/grid.h"

#include "base/text.h"

#include <langinfo.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

enum { LINE_WIDTH = 100 };

void grid_cell(Grid *grid, const char *format, ...) {
    if (grid->column == MAX_GRID_COLUMNS)
        return;
    char text[4000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    GridCell *cell = arena_alloc(&grid->arena, sizeof *cell);
    *cell = (GridCell){NULL, printable(&grid->arena, text, 1000), grid->column++};
    *(grid->last ? &grid->last->next : &grid->first) = cell;
    grid->last = cell;
    if (text_width(cell->text) > grid->widths[cell->column])
        grid->widths[cell->column] = text_width(cell->text);
}

void grid_end_row(Grid *grid) {
    grid->column = 0;
}

void grid_row_of(Grid *grid, const char *const *texts) {
    for (; *texts; texts++)
        grid_cell(grid, "%s", *texts);
    grid_end_row(grid);
}

bool grid_aligns_left(const Grid *grid, int column) {
    int last = (int)strlen(grid->align) - 1;
    return grid->align[column < last ? column : last] == '<';
}

void grid_print(Grid *grid, FILE *out) {
    int owed = 0;
    for (const GridCell *cell = grid->first; cell; cell = cell->next) {
        int padding = grid->widths[cell->column] - text_width(cell->text);
        bool left = grid_aligns_left(grid, cell->column);
        owed += 2 + (left ? 0 : padding);
        if (*cell->text) {
            fprintf(out, "%*s%s", owed, "", cell->text);
            owed = 0;
        }
        owed += left ? padding : 0;
        if (!cell->next || !cell->next->column) {
            fputc('\n', out);
            owed = 0;
        }
    }
    arena_free(&grid->arena);
}

const char *bar_of(Arena *arena, double share, int width) {
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    bool has_blocks = !strcmp(nl_langinfo(CODESET), "UTF-8");
    int length = (int)lround(fmin(1, fmax(0, share)) * width * (has_blocks ? 8 : 1));
    char *bar = arena_alloc(arena, 3 * (size_t)width + 4), *end = bar;
    for (int i = 0; i < (has_blocks ? length / 8 : length); i++)
        end = stpcpy(end, has_blocks ? "█" : "#");
    stpcpy(end, has_blocks ? eighths[length % 8] : "");
    return bar;
}

void print_wrapped(FILE *out, int indent, const char *text) {
    Arena arena = {0};
    int column = 0;
    for (text = printable(&arena, text, 10000); *text; text += strspn(text, " ")) {
        const char *word = arena_format(&arena, "%.*s", (int)strcspn(text, " "), text);
        if (column && column + 1 + text_width(word) > LINE_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        int gap = column ? 1 : indent;
        fprintf(out, "%*s%s", gap, "", word);
        column += gap + text_width(word);
        text += strlen(word);
    }
    fputc('\n', out);
    arena_free(&arena);
}
