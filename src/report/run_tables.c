#include "report/run_tables.h"

#include "base/text.h"
#include "engine/answers.h"
#include "engine/chart.h"
#include "report/format.h"

#include <math.h>

enum { OUTCOME_BAR = 24, CHART_BARS_IN_ALL = 30 };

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
        bool is_share = metric->is_share;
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

// The share that fills a bar: 1, unless all are so small that their bars would not show.
static double full_bar(const DaybreakResult *result, const Chart *chart, int points) {
    double largest = 0;
    for (int series = 0; series < chart->series_count; series++)
        for (int point = 0; point < points; point++)
            largest = fmax(largest, chart_value(result, chart, series, point).value);
    return largest > 0 && largest < 0.05 ? largest : 1;
}

void chart_table(Grid *grid, const DaybreakResult *result, const Chart *chart, int points,
                 bool with_bars) {
    const Axis *axis = chart_axis(chart, 0);
    int decimals[MAX_SERIES] = {0};
    double full = with_bars ? full_bar(result, chart, points) : 1;
    grid->align = with_bars ? "<><><><" : "<>";
    grid_cell(grid, "%s", chart_along(chart));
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
                grid_cell(grid, "%s",
                          bar_of(&grid->arena, value.value / full,
                                 CHART_BARS_IN_ALL / chart->series_count));
        }
    }
}
