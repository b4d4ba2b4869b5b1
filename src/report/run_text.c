#include "report/run_text.h"

#include "base/text.h"
#include "engine/answers.h"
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

void outcome_table(Grid *grid, const DaybreakResult *result, bool with_bars) {
    const Layout *layout = &result->layout;
    Arena *arena = &grid->arena;
    grid->align = "<><><";
    grid_row(grid, "outcome", "share", "95% interval", layout->trial_noun);
    for (int i = 0; i < layout->outcome_count; i++) {
        Interval share = outcome_share(layout, result->cells, i);
        grid_row(grid, layout->outcomes[i].name, format_share(arena, share),
                 format_share_range(arena, share),
                 with_commas(arena, (uint64_t)CELL(result->cells, layout->outcome_counts, i)),
                 with_bars ? bar_of(arena, share.value, OUTCOME_BAR) : NULL);
    }
}

void metric_table(Grid *grid, const DaybreakResult *result, bool with_meanings) {
    const Layout *layout = &result->layout;
    grid->align = "<><";
    grid_row(grid, "metric", "mean", "95% interval", with_meanings ? "meaning" : NULL);
    for (int i = 0; i < layout->metric_count; i++) {
        const Metric *metric = &layout->metrics[i];
        Interval mean = metric_mean(layout, result->cells, i);
        bool is_share = metric->least == 0 && metric->most == 1;
        grid_row(grid, metric->name, format_level(&grid->arena, mean, is_share),
                 format_level_range(&grid->arena, mean, is_share),
                 with_meanings ? metric->about : NULL);
    }
}

// Not every mean has an interval to go by, so each gets two or three digits of the series' largest
// value.
static int mean_decimals(const DaybreakResult *result, const Chart *chart, int series) {
    double largest = 0;
    for (int point = 0; point < chart_size(chart); point++)
        largest = fmax(largest, fabs(chart_value(result, chart, series, point).value));
    return decimals_for(largest) + (daybreak_result_trials(result) < 10000 ? 1 : 2);
}

void chart_table(Grid *grid, const DaybreakResult *result, const Chart *chart, int points,
                 bool with_bars) {
    const Axis *axis = chart_axis(chart, 0);
    int decimals[MAX_SERIES] = {0};
    grid->align = with_bars ? "<><><><" : "<>";
    grid_cell(grid, "%s", axis->name);
    for (int i = 0; i < chart->series_count; i++) {
        if (with_bars)
            grid_cell(grid, "%s", "");
        grid_cell(grid, "%s", chart->series[i].label);
        decimals[i] = chart->is_mean ? mean_decimals(result, chart, i)
                                     : daybreak_result_trials(result) >= 10000;
    }
    for (int point = 0; point < points; point++) {
        grid_end_row(grid);
        grid_cell(grid, "%s", axis_label(&grid->arena, axis, point));
        for (int i = 0; i < chart->series_count; i++) {
            Interval value = chart_value(result, chart, i, point);
            if (isnan(value.value))
                grid_cell(grid, "-");
            else if (chart->is_mean)
                grid_cell(grid, "%.*f", decimals[i], value.value);
            else
                grid_cell(grid, "%.*f%%", half_width(value) >= 0.01 ? 0 : decimals[i],
                          100 * value.value);
            if (with_bars)
                grid_cell(
                    grid, "%s",
                    bar_of(&grid->arena, value.value, CHART_BARS_IN_ALL / chart->series_count));
        }
    }
}

static void print_chart(FILE *out, const DaybreakResult *result, const Chart *chart) {
    int points = chart_points_to_show(result, chart, NEGLIGIBLE_SHARE);
    if (chart->kind == CHART_MAP || (points > MAX_CHART_ROWS && !chart_axis(chart, 0)->labels))
        return;
    Grid grid = {0};
    chart_table(&grid, result, chart, points, !chart->is_mean && chart->series_count <= 3);
    fprintf(out, "\n%s\n", chart->title);
    grid_print(&grid, out);
}

static const char *why_it_stopped(Arena *arena, const DaybreakResult *result) {
    if (result->stopped_by == STOPPED_EARLY)
        return "early: this result is partial";
    if (result->stopped_by == STOPPED_BY_PRECISION)
        return arena_format(arena, "by the precision (%g)", result->precision);
    return result->precision > 0
               ? arena_format(arena, "by the count before the precision (%g) was reached",
                              result->precision)
               : "by the count";
}

const char *run_provenance(Arena *arena, const DaybreakResult *result) {
    return arena_format(
        arena,
        "%s %s with seed %" PRIu64 "%s, stopped %s.\n"
        "Played in %s on %d thread%s (%s). Digest %016" PRIx64 ".",
        with_commas(arena, daybreak_result_trials(result)), result->layout.trial_noun, result->seed,
        result->first_trial ? arena_format(arena, " from trial %" PRIu64, result->first_trial) : "",
        why_it_stopped(arena, result), format_duration(arena, result->seconds), result->threads,
        result->threads == 1 ? "" : "s", result->isa, daybreak_result_digest(result));
}

void print_run(FILE *out, const DaybreakResult *result, bool everything) {
    Arena arena = {0};
    fprintf(out, "%s\n\n", run_answer(&arena, result));
    Grid outcomes = {0}, metrics = {0};
    outcome_table(&outcomes, result, true);
    grid_print(&outcomes, out);
    for (int i = 0; i < result->layout.chart_count; i++)
        if (everything || result->layout.charts[i].is_headline)
            print_chart(out, result, &result->layout.charts[i]);
    fputc('\n', out);
    metric_table(&metrics, result, false);
    grid_print(&metrics, out);
    fprintf(out, "\n%s\n", run_provenance(&arena, result));
    arena_free(&arena);
}
