#include "report/run_page.h"

#include "base/text.h"
#include "engine/answers.h"
#include "engine/chart.h"
#include "engine/conditions.h"
#include "report/effect_counts.h"
#include "report/format.h"
#include "report/run_tables.h"
#include "study/measures.h"

#include <inttypes.h>
#include <math.h>

#define NEGLIGIBLE_SHARE 0.0005 // a chart's tail ends where it is this thin
enum { MAX_PRINTED_POINTS = 60 };

static const char *say_trials(Arena *arena, const Layout *layout, uint64_t count) {
    return format_counted(arena, (double)count, one_trial_of(arena, layout), layout->trial_noun);
}

// The first outcome, and each other that is at least 5% likely.
static const char *answer_of(Arena *arena, const DaybreakResult *result) {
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

static const char *answer_where(Arena *arena, const DaybreakResult *result) {
    uint64_t counted = daybreak_result_trials(result), played = trials_played(result);
    const char *all = say_trials(arena, &result->layout, played),
               *where = say_conditions(arena, result->where);
    if (!counted)
        return arena_format(arena, "None of %s ended with %s.", all, where);
    Interval share = share_interval((int64_t)counted, (int64_t)played);
    return arena_format(arena, "%s of %s ended with %s: %s (%s). Every table counts only those.",
                        format_count(arena, (double)counted), all, where,
                        format_share(arena, share), format_share_range(arena, share));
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

static const char *provenance_of(Arena *arena, const DaybreakResult *result) {
    return arena_format(
        arena,
        "%s with seed %" PRIu64 "%s, stopped %s.\n"
        "Played in %s on %d thread%s (%s). Digest %016" PRIx64 ".",
        say_trials(arena, &result->layout, trials_played(result)), result->seed,
        result->first_trial ? arena_format(arena, " from trial %" PRIu64, result->first_trial) : "",
        why_it_stopped(arena, result), format_duration(arena, result->seconds), result->threads,
        result->threads == 1 ? "" : "s", result->isa, daybreak_result_digest(result));
}

// NULL if the score is just the first outcome's share.
static const char *say_score(Arena *arena, const DaybreakResult *result) {
    const Layout *layout = &result->layout;
    Interval score = score_from(layout, result->cells + layout->outcome_counts->offset);
    if (isnan(score.value) || score.value == outcome_share(layout, result->cells, 0).value)
        return NULL;
    return arena_format(arena, "The score is %s (%s): %s, in the %s that ended.",
                        format_share(arena, score), format_share_range(arena, score),
                        score_formula(arena, layout), layout->trial_noun);
}

static void add_outcomes(Page *page, const DaybreakResult *result, bool is_for_terminal) {
    const Layout *layout = &result->layout;
    Section *section = add_section(page, "Outcomes", NULL, FOR_ALL);
    section->is_plain = true;
    section->note = say_score(&page->arena, result);
    outcome_table(&section->table, result, is_for_terminal);
    begin_chart(section, "ranges", "share", "outcome");
    add_chart_series(section, arena_format(&page->arena, "share of %s", layout->trial_noun));
    for (int i = 0; i < layout->outcome_count; i++) {
        add_chart_label(section, layout->outcomes[i].name);
        add_chart_point(section, 0, outcome_share(layout, result->cells, i));
    }
}

// An axis that any curve runs along is one of time, whatever its labels are.
static bool is_of_time(const Layout *layout, const Axis *axis) {
    for (const Chart *chart = layout->charts; chart < layout->charts + layout->chart_count; chart++)
        if (chart->kind == CHART_CURVE && same_name(chart_axis(chart, 0)->name, axis->name))
            return true;
    return false;
}

static void add_game_chart(Page *page, const DaybreakResult *result, const Chart *chart,
                           bool is_for_terminal) {
    static const char *const kinds[] = {
        [CHART_BARS] = "bars", [CHART_CURVE] = "curve", [CHART_STACKED] = "stacked"};
    const Axis *axis = chart_axis(chart, 0);
    int points = chart_points_to_show(result, chart, NEGLIGIBLE_SHARE);
    bool is_picture = chart->kind == CHART_MAP || (points > MAX_PRINTED_POINTS && !axis->labels);
    if (is_for_terminal && is_picture)
        return;
    Section *section = add_section(page, chart->title, NULL,
                                   is_for_terminal && !chart->is_headline ? FOR_DETAIL : FOR_ALL);
    if (chart->kind == CHART_MAP) {
        Interval *values = arena_alloc(&page->arena, sizeof *values * (size_t)points);
        for (int point = 0; point < points; point++)
            values[point] = chart_value(result, chart, 0, point);
        section->heat = (HeatMap){*axis,
                                  *chart_axis(chart, 1),
                                  values,
                                  !chart->is_mean,
                                  .measure = chart->series[0].label,
                                  .is_ground = !axis->labels};
        section->heat.rows.name = spoken(&page->arena, axis->name);
        section->heat.columns.name = spoken(&page->arena, chart_axis(chart, 1)->name);
        return;
    }
    chart_table(&section->table, result, chart, points,
                is_for_terminal && !chart->is_mean && chart->series_count <= 3);
    section->folds_table = true;
    begin_chart(section, kinds[chart->kind], chart->is_mean ? "number" : "share",
                spoken(&page->arena, chart_along(chart)));
    json_object_set_new(section->chart, "in_order",
                        json_boolean(is_of_time(&result->layout, axis)));
    if (!chart->is_mean && !chart->series[0].of.table)
        name_chart_values(section,
                          arena_format(&page->arena, "share of %s", result->layout.trial_noun));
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
        arena, "daybreak run scenario.yaml%s --trials %" PRIu64 " --seed %" PRIu64 "%s",
        conditions_as_typed(arena, result->where), trials_played(result), result->seed,
        result->first_trial ? arena_format(arena, " --first-trial %" PRIu64, result->first_trial)
                            : "");
    page->provenance = provenance_of(arena, result);
}

void run_caveats(Page *page, const DaybreakResult *result) {
    Arena *arena = &page->arena;
    const Layout *layout = &result->layout;
    page->setup = result->setup;
    warn_of_illegal(page, "The scenario", page->setup.illegal);
    if (!*result->where)
        warn_of_idle_effects(page, result);
    for (int i = 0; i < layout->outcome_count; i++) {
        int64_t count = CELL(result->cells, layout->outcome_counts, i);
        if (count && layout->outcomes[i].score == NOT_ENDED)
            add_text(arena, &page->warnings,
                     arena_format(arena, "%s of the %s %s unresolved. %s.",
                                  format_count(arena, (double)count), layout->trial_noun,
                                  count == 1 ? "is" : "are", layout->outcomes[i].phrase));
    }
}

void run_page(Page *page, const DaybreakResult *result, bool is_for_terminal) {
    const Layout *layout = &result->layout;
    page->title = result->setup.heading;
    page->version = result->program_version;
    page->is_partial = result->stopped_by == STOPPED_EARLY;
    page->answer = (*result->where ? answer_where : answer_of)(&page->arena, result);
    run_caveats(page, result);
    add_recipe(page, result);
    if (!daybreak_result_trials(result))
        return;
    add_outcomes(page, result, is_for_terminal);
    add_effect_section(page, result);
    for (int headlines = 1; headlines >= 0; headlines--)
        for (int i = 0; i < layout->chart_count; i++)
            if (layout->charts[i].is_headline == headlines)
                add_game_chart(page, result, &layout->charts[i], is_for_terminal);
    Section *metrics = add_section(page, "Metrics", NULL, FOR_ALL);
    metrics->is_plain = true;
    metric_table(&metrics->table, result, !is_for_terminal);
}
