#include "report/run_text.h"

#include "base/text.h"
#include "engine/chart.h"
#include "report/format.h"
#include "report/grid.h"

#include <inttypes.h>
#include <math.h>

enum { OUTCOME_BAR = 24, CHART_BARS_IN_ALL = 30, MAX_CHART_ROWS = 60 };

// The first outcome, and each other that is at least 5% likely.
const char *run_answer(Arena *arena, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    const char *answer = "";
    for (int i = 0; i < layout->outcome_count; i++) {
        Interval share = outcome_share(layout, result->cells, i);
        if (i == 0)
            answer = arena_format(arena, "%s in %s of %s.", layout->outcomes[i].phrase,
                                  format_share(arena, share), layout->trial_noun);
        else if (share.value >= 0.05)
            answer = arena_format(arena, "%s %s in %s.", answer, layout->outcomes[i].phrase,
                                  format_share(arena, share));
    }
    return answer;
}

static void print_outcomes(FILE *out, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    Grid grid = {.align = "<><><"};
    const char *const headings[] = {"outcome", "share", "95% interval", layout->trial_noun};
    for (int i = 0; i < COUNT_OF(headings); i++)
        grid_cell(&grid, "%s", headings[i]);
    for (int i = 0; i < layout->outcome_count; i++) {
        Interval share = outcome_share(layout, result->cells, i);
        grid_end_row(&grid);
        grid_cell(&grid, "%s", layout->outcomes[i].name);
        grid_cell(&grid, "%s", format_share(&grid.arena, share));
        grid_cell(&grid, "%s", format_share_range(&grid.arena, share));
        grid_cell(
            &grid, "%s",
            with_commas(&grid.arena, (uint64_t)CELL(result->cells, layout->outcome_counts, i)));
        grid_cell(&grid, "%s", bar_of(&grid.arena, share.value, OUTCOME_BAR));
    }
    grid_print(&grid, out);
}

static void print_metrics(FILE *out, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    Grid grid = {.align = "<><"};
    grid_cell(&grid, "metric");
    grid_cell(&grid, "mean");
    grid_cell(&grid, "95%% interval");
    for (int i = 0; i < layout->metric_count; i++) {
        const Metric *metric = &layout->metrics[i];
        Interval mean = metric_mean(layout, result->cells, i);
        bool is_share = metric->least == 0 && metric->most == 1;
        grid_end_row(&grid);
        grid_cell(&grid, "%s", metric->name);
        grid_cell(&grid, "%s", (is_share ? format_share : format_mean)(&grid.arena, mean));
        grid_cell(&grid, "%s",
                  (is_share ? format_share_range : format_mean_range)(&grid.arena, mean));
    }
    grid_print(&grid, out);
}

static void add_chart_value(Grid *grid, const Chart *chart, Interval value, double trials) {
    if (isnan(value.value))
        grid_cell(grid, "-");
    else if (chart->is_mean)
        grid_cell(grid, "%.*f", trials < 10000 ? 1 : 2, value.value);
    else
        grid_cell(grid, "%.*f%%", trials < 10000 || half_width(value) >= 0.01 ? 0 : 1,
                  100 * value.value);
}

static void print_chart(FILE *out, const DaybreakResult *result, const Chart *chart) {
    int points = chart_points_to_show(result, chart, 0.0005);
    if (chart->kind == CHART_MAP || (points > MAX_CHART_ROWS && !chart_axis(chart, 0)->labels))
        return;
    bool has_bars = !chart->is_mean && chart->series_count <= 3;
    Grid grid = {.align = has_bars ? "<><><><" : "<>"};
    const Axis *axis = chart_axis(chart, 0);
    for (int point = -1; point < points; point++) {
        grid_cell(&grid, "%s", point < 0 ? axis->name : axis_label(&grid.arena, axis, point));
        for (int i = 0; i < chart->series_count; i++) {
            Interval value = point < 0 ? (Interval){0} : chart_value(result, chart, i, point);
            if (point < 0)
                grid_cell(&grid, "%s", has_bars ? "" : chart->series[i].label);
            else
                add_chart_value(&grid, chart, value, (double)daybreak_result_trials(result));
            if (has_bars)
                grid_cell(&grid, "%s",
                          point < 0 ? chart->series[i].label
                                    : bar_of(&grid.arena, value.value,
                                             CHART_BARS_IN_ALL / chart->series_count));
        }
        grid_end_row(&grid);
    }
    fprintf(out, "\n%s\n", chart->title);
    grid_print(&grid, out);
}

static void print_provenance(FILE *out, Arena *arena, const DaybreakResult *result) {
    fprintf(out, "%s %s with seed %" PRIu64, with_commas(arena, daybreak_result_trials(result)),
            result->layout.trial_noun, result->seed);
    if (result->first_trial)
        fprintf(out, " from trial %" PRIu64, result->first_trial);
    if (result->stopped_by == STOPPED_BY_PRECISION)
        fprintf(out, ", stopped by the precision (%g).\n", result->precision);
    else if (result->stopped_by == STOPPED_EARLY)
        fprintf(out, ", stopped early: this result is partial.\n");
    else if (result->precision > 0)
        fprintf(out, ", stopped by the count before the precision (%g) was reached.\n",
                result->precision);
    else
        fprintf(out, ", stopped by the count.\n");
    fprintf(out, "Played in %s on %d thread%s (%s). Digest %016" PRIx64 ".\n",
            format_duration(arena, result->seconds), result->threads,
            result->threads == 1 ? "" : "s", result->isa, daybreak_result_digest(result));
}

void print_run(FILE *out, const DaybreakResult *result, bool everything) {
    Arena arena = {0};
    fprintf(out, "%s\n\n", run_answer(&arena, result));
    print_outcomes(out, result);
    for (int i = 0; i < result->layout.chart_count; i++)
        if (everything || result->layout.charts[i].is_headline)
            print_chart(out, result, &result->layout.charts[i]);
    fputc('\n', out);
    print_metrics(out, result);
    fputc('\n', out);
    print_provenance(out, &arena, result);
    arena_free(&arena);
}
