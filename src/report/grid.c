#include "report/grid.h"

#include "base/text.h"

#include <langinfo.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 100, LEAST_WIDTH = 20, NARROWEST_COLUMN = 16, GAP = 2 };

int terminal_width(void) {
    const char *columns = getenv("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
    struct winsize window;
    if (width <= 0 && !ioctl(STDOUT_FILENO, TIOCGWINSZ, &window))
        width = window.ws_col;
    return width > 0 ? (int)fmin(10000, fmax(LEAST_WIDTH, (double)width)) : USUAL_WIDTH;
}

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

void grid_cells_of(Grid *grid, const char *const *texts) {
    for (; *texts; texts++)
        grid_cell(grid, "%s", *texts);
}

bool grid_aligns_left(const Grid *grid, int column) {
    int last = (int)strlen(grid->align) - 1;
    return grid->align[column < last ? column : last] == '<';
}

// Takes from a text as much as fits a line. It breaks at a space if it can, or else after a full
// stop, as in a path, or else anywhere.
static const char *take_line(Arena *arena, const char **text, int width) {
    const char *start = *text, *end = start, *at_space = NULL, *at_stop = NULL;
    for (int used = 0; *end;) {
        char letter[5] = {*end};
        for (int i = 1; i < 4 && (end[i] & 0xC0) == 0x80; i++)
            letter[i] = end[i];
        at_space = *end == ' ' && end > start ? end : at_space;
        if ((used += text_width(letter)) > width && end > start)
            break;
        end += strlen(letter);
        at_stop = *letter == '.' ? end : at_stop;
    }
    end = !*end ? end : at_space ? at_space : at_stop ? at_stop : end;
    *text = end + strspn(end, " ");
    return arena_format(arena, "%.*s", (int)(end - start), start);
}

static int total_width(const int *widths) {
    int total = 0;
    for (int column = 0; column < MAX_GRID_COLUMNS; column++)
        total += widths[column] ? GAP + widths[column] : 0;
    return total;
}

static void drop_bars(Grid *grid) {
    bool has_words[MAX_GRID_COLUMNS] = {0};
    for (const GridCell *cell = grid->first; cell; cell = cell->next)
        has_words[cell->column] |= cell->text[strspn(cell->text, "#█▏▎▍▌▋▊▉")] != '\0';
    for (int column = 0; column < MAX_GRID_COLUMNS; column++)
        grid->widths[column] *= has_words[column];
}

// Bars go first. Then the widest columns are narrowed, and their texts wrap.
static void fit_columns(Grid *grid, int width) {
    if (total_width(grid->widths) > width)
        drop_bars(grid);
    for (int excess = total_width(grid->widths) - width; excess > 0; excess--) {
        int *widest = grid->widths;
        for (int *other = grid->widths; other < grid->widths + MAX_GRID_COLUMNS; other++)
            widest = *other > *widest ? other : widest;
        if (*widest <= NARROWEST_COLUMN)
            break;
        --*widest;
    }
}

// Prints the next line of each of a row's texts. Returns whether any has more.
static bool print_line(Grid *grid, FILE *out, const char **texts, const int *widths) {
    bool has_more = false;
    for (int column = 0, owed = 0; column < MAX_GRID_COLUMNS; column++) {
        if (!widths[column])
            continue;
        const char *line =
            texts[column] ? take_line(&grid->arena, &texts[column], widths[column]) : "";
        int padding = widths[column] - text_width(line);
        bool left = grid_aligns_left(grid, column);
        owed += GAP + (left ? 0 : padding);
        if (*line) {
            fprintf(out, "%*s%s", owed, "", line);
            owed = 0;
        }
        owed += left ? padding : 0;
        has_more |= texts[column] && *texts[column];
    }
    fputc('\n', out);
    return has_more;
}

// Only the columns that have a width.
static void print_rows(Grid *grid, FILE *out, const int *widths) {
    for (const GridCell *cell = grid->first; cell;) {
        const char *texts[MAX_GRID_COLUMNS] = {0};
        do {
            texts[cell->column] = cell->text;
        } while ((cell = cell->next) && cell->column);
        while (print_line(grid, out, texts, widths))
            continue;
    }
}

// Columns that still do not fit go on underneath, beside the first one again.
void grid_print(Grid *grid, FILE *out) {
    RELEASE_AT_END(release_arena, &grid->arena);
    int width = terminal_width(), part[MAX_GRID_COLUMNS] = {0};
    fit_columns(grid, width);
    part[0] = grid->widths[0];
    for (int column = 1, shown = 0; column < MAX_GRID_COLUMNS; column++) {
        if (!grid->widths[column])
            continue;
        if (shown++ && total_width(part) + GAP + grid->widths[column] > width) {
            print_rows(grid, out, part);
            fputc('\n', out);
            memset(part + 1, 0, sizeof part - sizeof *part);
        }
        part[column] = grid->widths[column];
    }
    print_rows(grid, out, part);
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
    RELEASE_AT_END(release_arena, &arena);
    int width = terminal_width() < USUAL_WIDTH ? terminal_width() : USUAL_WIDTH;
    for (char *rest = arena_copy(&arena, text), *line;
         (line = strsep(&rest, "\n")) && (*line || rest);) {
        const char *words = printable(&arena, line, 10000);
        do {
            fprintf(out, "%*s%s\n", indent, "", take_line(&arena, &words, width - indent));
        } while (*words);
    }
}
