#include "base/text.h"
#include "report/estimates.h"
#include "report/study_view.h"

#include <math.h>
#include <string.h>

enum { MAIN_CHANGES = 20 };

static const char *answer_of(Arena *arena, const Study *study) {
    Focus focus = focus_of(study);
    Interval difference = difference_at(&focus, 0);
    const char *verdict = fact_text(study, "verdict"), *unit = focus.is_share ? " points" : "";
    const char *a = format_level(arena, level_at(&focus, 0), focus.is_share);
    const char *b = format_level(arena, level_at(&focus, 1), focus.is_share);
    if (!strcmp(verdict, "identical"))
        return arena_format(arena,
                            "A and B are the same scenario, so the difference is exactly 0. %s.",
                            say_level(arena, &focus, a));
    const char *words = arena_format(arena, "B is clearly %s", verdict);
    if (!strcmp(verdict, "within_margin"))
        words = arena_format(arena, "Any difference is smaller than the margin of %g points",
                             100 * fact_number(study, "margin"));
    else if (!strcmp(verdict, "unclear"))
        words = "There is no clear difference";
    return arena_format(arena, "%s. %s with B, against %s with A: a difference of %s%s (%s).",
                        words, say_level(arena, &focus, b), a,
                        format_difference(arena, difference, focus.is_share), unit,
                        format_difference_range(arena, difference, focus.is_share));
}

static const char *say_scores(Arena *arena, const Study *study) {
    Focus score = score_focus(study);
    if (!fact_number(study, "measure_is_default") || !score_differs(study))
        return "";
    return arena_format(arena, " The score (%s) is %s with B and %s with A.",
                        fact_text(study, "score_formula"),
                        format_level(arena, level_at(&score, 1), true),
                        format_level(arena, level_at(&score, 0), true));
}

static void add_changes(Page *page, const Study *study) {
    const Array *in_a = find_array(study, "/changes", "a"),
                *in_b = find_array(study, "/changes", "b");
    Section *section = NULL;
    for (int i = 0; i < in_a->axes[0].size; i++) {
        if (i == MAIN_CHANGES)
            section->note = arena_format(&page->arena, "--all shows %d more.", in_a->size - i);
        if (i == 0 || i == MAIN_CHANGES) {
            section = add_section(page, i ? "What else differs" : "What differs", "<",
                                  i ? FOR_DETAIL : FOR_ALL);
            grid_row(&section->table, "setting", "A", "B");
        }
        grid_row(&section->table, axis_label(&page->arena, in_a->axes, i), text_in(in_a, i),
                 text_in(in_b, i));
    }
}

static Section *add_differences(Page *page, const Study *study, bool of_outcomes) {
    Arena *arena = &page->arena;
    Estimates levels =
        estimates_in(study, of_outcomes ? "/outcomes" : "/metrics", of_outcomes ? "p" : "mean");
    Estimates differences =
        estimates_in(study, of_outcomes ? "/differences" : "/metric_differences", "delta");
    Section *section =
        add_section(page, of_outcomes ? "Outcomes, with B minus A in percentage points" : "Metrics",
                    "<>>><", FOR_ALL);
    grid_row(&section->table, levels.measures->name, "A", "B", "B - A", "95% interval");
    if (of_outcomes) {
        begin_chart(section, "ranges", "points", "outcome");
        add_chart_series(section, "B minus A");
        name_chart_values(section, arena_format(arena, "B minus A, in percentage points of the %s",
                                                fact_text(study, "trial_noun")));
    }
    for (int i = 0; i < levels.measures->size; i++) {
        const char *name = axis_label(arena, levels.measures, i);
        Interval difference = estimate_at(&differences, 0, i);
        grid_row(&section->table, name,
                 format_level(arena, estimate_at(&levels, 0, i), of_outcomes),
                 format_level(arena, estimate_at(&levels, 1, i), of_outcomes),
                 format_difference(arena, difference, of_outcomes),
                 format_difference_range(arena, difference, of_outcomes));
        if (of_outcomes) {
            add_chart_label(section, name);
            add_chart_point(section, 0, difference);
        }
    }
    return section;
}

// {OUTCOME: what B calls it}, for those that are matched by order and not by name.
static json_t *renamed_outcomes(const Study *study) {
    const Array *in_b = find_array(study, "/scenarios", "outcome_in_b");
    const char *const *in_a = in_b->axes[0].labels;
    json_t *renamed = json_object();
    for (int i = 0; in_a && i < in_b->axes[0].size; i++)
        if (*text_in(in_b, i) && !same_name(in_a[i], text_in(in_b, i)))
            json_object_set_new(renamed, in_a[i], json_string(text_in(in_b, i)));
    return renamed;
}

static const char *say_pairing(Arena *arena, const Study *study) {
    json_t *renamed = renamed_outcomes(study), *in_b;
    const char *pairs = "", *in_a;
    json_object_foreach (renamed, in_a, in_b)
        pairs = arena_format(arena, "%s%s B's %s is shown as %s", pairs, *pairs ? ", and" : "",
                             json_string_value(in_b), in_a);
    json_decref(renamed);
    return *pairs ? arena_format(arena, " Sides of other names are paired by order:%s.", pairs)
                  : "";
}

static void compare_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    bool has_sequences = fact_number(study, "margin") > 0;
    const char *b = fact_text(study, "heading_b"),
               *b_description = fact_text(study, "description_b");
    page->answer = arena_format(arena, "%s%s", answer_of(arena, study), say_scores(arena, study));
    if (*b_description && strcmp(b_description, page->setup.description) != 0)
        page->setup.description =
            arena_format(arena, "A: %sB: %s", page->setup.description, b_description);
    add_changes(page, study);
    add_differences(page, study, true)->note = arena_format(
        arena, "A is %s. B is %s.%s%s", page->setup.heading,
        *b ? b : fact_text(study, "scenario_b_name"), say_pairing(arena, study),
        has_sequences ? " These intervals are confidence sequences, which allow for having looked "
                        "again and again. Those of A and B alone, and of metrics that are not "
                        "shares, are ordinary ones."
                      : "");
    double saving = fact_number(study, "saving");
    add_differences(page, study, false)->note =
        saving > 0
            ? arena_format(arena,
                           "Two separate runs would need %.1f times the trials to know %s as well.",
                           saving, fact_text(study, "measure"))
            : NULL;
    page->provenance = arena_format(arena, "%s of each on the same dice",
                                    say_trials_of(arena, study, fact_number(study, "trials")));
}

static void compare_warn(Page *page, const Study *study) {
    warn_of_illegal(page, "B", fact_text(study, "illegal_b"));
    for (int row = 0; row < 2; row++)
        warn_of_unresolved(page, study, share_named(study, row, "unresolved"),
                           row ? " in B" : " in A");
}

static json_t *changes_json(const Study *study) {
    const Array *in_a = find_array(study, "/changes", "a"),
                *in_b = find_array(study, "/changes", "b");
    json_t *json = json_object();
    for (int i = 0; in_a->axes[0].labels && i < in_a->axes[0].size; i++)
        json_object_set_new(json, in_a->axes[0].labels[i],
                            json_pack("{so so}", "a", typed_json(text_in(in_a, i)), "b",
                                      typed_json(text_in(in_b, i))));
    return json;
}

static void compare_json(json_t *json, const Study *study) {
    copy_facts(json, study, (const char *[]){"verdict", "margin", NULL});
    json_object_set_new(
        json, "saving",
        number_json(fact_number(study, "saving") > 0 ? fact_number(study, "saving") : NAN));
    json_object_set_new(json, "paired_by_order", renamed_outcomes(study));
    json_object_set_new(json, "changes", changes_json(study));
    json_object_set_new(json, "differences_are_sequences",
                        json_boolean(fact_number(study, "margin") > 0));
    set_differences(json, study, 0);
    for (int row = 0; row < 2; row++) {
        json_t *scenario =
            json_pack("{ss}", "name", fact_text(study, row ? "scenario_b_name" : "scenario_name"));
        set_levels(scenario, study, row);
        json_object_set_new(json, row ? "b" : "a", scenario);
    }
}

const StudyView compare_view = {&compare_study, compare_page, compare_warn, compare_json,
                                .csv_groups = {"/differences", "/metric_differences"}};
