#include "engine/answers.h"
#include "engine/chart.h"
#include "report/run_text.h"

#include <inttypes.h>

static void add_outcomes(Page *page, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    Section *section = add_section(page, "Outcomes", NULL, FOR_ALL);
    outcome_table(&section->table, result, false);
    begin_chart(section, "ranges", "share", "outcome");
    add_chart_series(section, layout->trial_noun);
    for (int i = 0; i < layout->outcome_count; i++) {
        add_chart_label(section, layout->outcomes[i].name);
        add_chart_point(section, 0, outcome_share(layout, result->cells, i));
    }
}

static void add_game_chart(Page *page, const DaybreakResult *result, const Chart *chart) {
    static const char *const kinds[] = {
        [CHART_BARS] = "bars", [CHART_CURVE] = "curve", [CHART_STACKED] = "stacked"};
    Section *section = add_section(page, chart->title, NULL, FOR_ALL);
    const Axis *axis = chart_axis(chart, 0);
    int points = chart_points_to_show(result, chart, NEGLIGIBLE_SHARE);
    if (chart->kind == CHART_MAP) {
        Interval *values = arena_alloc(&page->arena, sizeof *values * (size_t)points);
        for (int point = 0; point < points; point++)
            values[point] = chart_value(result, chart, 0, point);
        section->heat = (HeatMap){*axis, *chart_axis(chart, 1), values, !chart->is_mean};
        return;
    }
    chart_table(&section->table, result, chart, points, false);
    section->folds_table = true;
    begin_chart(section, kinds[chart->kind], chart->is_mean ? "number" : "share", axis->name);
    for (int point = 0; point < points; point++)
        add_chart_label(section, axis_label(&page->arena, axis, point));
    for (int series = 0; series < chart->series_count; series++) {
        add_chart_series(section, chart->series[series].label);
        for (int point = 0; point < points; point++)
            add_chart_point(section, series, chart_value(result, chart, series, point));
    }
}

static void add_recipe(Page *page, const DaybreakResult *result) {
    Arena *arena = &page->arena;
    page->file_count = 1;
    *(page->file_names = arena_alloc(arena, sizeof(char *))) = "scenario.yaml";
    *(page->file_texts = arena_alloc(arena, sizeof(char *))) = result->scenario;
    page->command = arena_format(
        arena, "daybreak run scenario.yaml --trials %" PRIu64 " --seed %" PRIu64 "%s",
        daybreak_result_trials(result), result->seed,
        result->first_trial ? arena_format(arena, " --first-trial %" PRIu64, result->first_trial)
                            : "");
    page->provenance = run_provenance(arena, result);
}

void run_page(Page *page, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    page->title = result->scenario_name;
    page->version = result->program_version;
    page->is_partial = result->stopped_by == STOPPED_EARLY;
    page->answer = run_answer(&page->arena, result);
    add_outcomes(page, result);
    for (int headlines = 1; headlines >= 0; headlines--)
        for (int i = 0; i < layout->chart_count; i++)
            if (layout->charts[i].is_headline == headlines)
                add_game_chart(page, result, &layout->charts[i]);
    metric_table(&add_section(page, "Metrics", NULL, FOR_ALL)->table, result, true);
    add_recipe(page, result);
}
