#include "report/csv.h"

#include "base/text.h"
#include "engine/answers.h"
#include "report/study_view.h"

#include <math.h>
#include <string.h>

typedef struct {
    FILE *out;
    Arena arena;
    int column;
} Line;

// A spreadsheet would run text that starts like a formula, so that gets an apostrophe in front.
static void put_text(Line *line, const char *text) {
    double number;
    text = printable(&line->arena, text, 10000);
    bool is_formula =
        *text && strchr("=+-@", text[strspn(text, " ")]) && !parse_number(text, &number);
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    fprintf(line->out, "%s%s%s", line->column++ ? "," : "", quote, is_formula ? "'" : "");
    for (; *text; text++)
        *text == '"' ? fputs("\"\"", line->out) : fputc(*text, line->out);
    fputs(quote, line->out);
}

static void put_number(Line *line, double number) {
    if (isnan(number))
        put_text(line, "");
    else
        fprintf(line->out, "%s%.15g", line->column++ ? "," : "", number);
}

static void put_value(Line *line, const Array *array, int index) {
    if (array->type == OF_TEXTS)
        put_text(line, text_in(array, index));
    else
        put_number(line, number_in(array, index));
}

// The arrays of a group that lie along the rows. With one more axis, each has a column a label.
static void put_group(Line *line, const Study *study, const char *group, const Array *rows,
                      int row) {
    size_t length = strlen(group);
    for (int label = -1, labels = 0; label < labels; label++)
        for (const Array *array = study->arrays; array < study->arrays + study->array_count;
             array++) {
            if (strncmp(array->path, group, length) != 0 || array->path[length] != '/')
                continue;
            const char *name = array->path + length + 1;
            const Axis *last = &array->axes[array->rank - 1];
            bool is_wide = array->rank == rows->rank + 1;
            if (!strncmp(name, "sum", 3))
                continue;
            labels = is_wide ? last->size : labels;
            if (is_wide != (label >= 0) || label >= last->size)
                continue;
            if (row >= 0)
                put_value(line, array, is_wide ? row * last->size + label : row);
            else if (!is_wide)
                put_text(line, name);
            else
                put_text(line, arena_format(&line->arena, "%s.%s",
                                            axis_label(&line->arena, last, label), name));
        }
}

// Row -1 is the headings.
static void put_row(FILE *out, const Study *study, const char *const *groups, const Array *rows,
                    int row) {
    Line line = {out};
    RELEASE_AT_END(release_arena, &line.arena);
    for (int i = 0, stride = rows->size; rows->size && i < rows->rank; i++) {
        const Axis *axis = &rows->axes[i];
        stride /= axis->size;
        put_text(&line,
                 row < 0 ? axis->name : axis_label(&line.arena, axis, row / stride % axis->size));
    }
    for (; *groups; groups++)
        put_group(&line, study, *groups, rows, row);
    fputc('\n', out);
}

void print_study_csv(FILE *out, const Study *study) {
    const StudyView *view = view_of(study);
    if (view->csv_rows[0]) {
        const Array *rows = find_array(study, view->csv_rows[0], view->csv_rows[1]);
        for (int row = -1; row < rows->size; row++)
            put_row(out, study, view->csv_groups, rows, row);
        return;
    }
    for (const char *const *group = view->csv_groups; *group; group++) {
        const Array *rows = find_array(study, *group, "low");
        for (int row = group == view->csv_groups ? -1 : 0; row < rows->size; row++)
            put_row(out, study, (const char *[]){*group, NULL}, rows, row);
    }
}

static void put_estimate(FILE *out, const char *kind, DaybreakEstimate estimate, double total) {
    Line line = {out};
    RELEASE_AT_END(release_arena, &line.arena);
    put_text(&line, kind);
    put_text(&line, estimate.name);
    const double numbers[] = {estimate.value, estimate.low, estimate.high, total};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        put_number(&line, isnan(estimate.value) ? NAN : numbers[i]);
    fputc('\n', out);
}

void print_run_csv(FILE *out, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    fputs("kind,name,value,low,high,total\n", out);
    for (int i = 0; i < layout->outcome_count; i++) {
        DaybreakEstimate share = daybreak_result_outcome(result, i);
        put_estimate(out, "outcome", share, (double)share.total);
    }
    Interval score = score_from(layout, result->cells + layout->outcome_counts->offset);
    put_estimate(out, "score", (DaybreakEstimate){"score", score.value, score.low, score.high},
                 NAN);
    for (int i = 0; i < layout->metric_count; i++) {
        DaybreakEstimate mean = daybreak_result_metric(result, i);
        put_estimate(out, "metric", mean, (double)mean.total);
    }
}
