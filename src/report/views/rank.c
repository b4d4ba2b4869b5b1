#include "report/estimates.h"
#include "report/study_view.h"

#include <math.h>
#include <string.h>

enum { MAIN_STEPS = 25, TORNADO_ROWS = 20 };

static const Array *steps_array(const Study *study, const char *name) {
    return find_array(study, "/steps", name);
}

static const char *step_name(Arena *arena, const Study *study, int step) {
    return axis_label(arena, steps_array(study, "path")->axes, step);
}

static bool backfires(const Study *study, int step) {
    return number_in(steps_array(study, "backfires"), step) == 1;
}

static void add_step_row(Arena *arena, Section *section, const Study *study, const Focus *focus,
                         int step) {
    if (!section->table.first)
        grid_row(&section->table, "step", focus->is_share ? "points" : "change", "95% interval",
                 focus->name);
    Interval difference = difference_at(focus, step), base = level_at(focus, 0);
    double after =
        number_in(find_array(study, *focus->phrase ? "/differences" : "/metric_differences", "b"),
                  step * focus->differences.measures->size + focus->index);
    grid_row(&section->table, step_name(arena, study, step),
             format_difference(arena, difference, focus->is_share),
             format_difference_range(arena, difference, focus->is_share),
             format_level(arena,
                          (Interval){after, after - half_width(base), after + half_width(base)},
                          focus->is_share));
}

// A row for each subject, with its step down and its step up.
static void add_tornado(Section *section, const Study *study, const Focus *focus) {
    const Array *subjects = steps_array(study, "subject"),
                *directions = steps_array(study, "direction");
    bool rulings = fact_number(study, "rulings") != 0;
    begin_chart(section, "ranges", focus->is_share ? "points" : "number", "setting");
    add_chart_series(section, rulings ? "switched off" : "a step down, or removed");
    add_chart_series(section, rulings ? "switched on" : "a step up, or added");
    for (int step = 0, rows = 0; step < subjects->size && rows < TORNADO_ROWS; step++) {
        Interval ends[2] = {{NAN}, {NAN}};
        int first = step;
        for (int other = subjects->size - 1; other >= 0; other--)
            if (!strcmp(text_in(subjects, other), text_in(subjects, step))) {
                ends[number_in(directions, other) > 0] = difference_at(focus, other);
                first = other;
            }
        if (first < step)
            continue;
        add_chart_label(section, text_in(subjects, step));
        add_chart_point(section, 0, ends[0]);
        add_chart_point(section, 1, ends[1]);
        rows++;
    }
}

static int add_backfires(Page *page, const Study *study, const Focus *focus) {
    Section *section = NULL;
    int count = 0;
    for (int step = 0; step < steps_array(study, "path")->size; step++) {
        if (!backfires(study, step))
            continue;
        if (!count++) {
            section = add_section(page, "Steps that backfire", "<><>", FOR_ALL);
            section->note = "Each should help its owner but clearly hurts, or the other way round. "
                            "Look for a rule or a tactic that misuses it.";
        }
        add_step_row(&page->arena, section, study, focus, step);
    }
    return count;
}

static void rank_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Focus focus = focus_of(study);
    int count = steps_array(study, "path")->size;
    bool rulings = fact_number(study, "rulings") != 0;
    Section *section =
        add_section(page, rulings ? "What each ruling is worth" : "The steps that matter most",
                    "<><>", FOR_ALL);
    add_tornado(section, study, &focus);
    for (int step = 0; step < count && step < MAIN_STEPS; step++)
        add_step_row(arena, section, study, &focus, step);
    int flagged = add_backfires(page, study, &focus);
    if (count > MAIN_STEPS)
        section = add_section(page, "The other steps", "<><>", FOR_DETAIL);
    for (int step = MAIN_STEPS; step < count; step++)
        add_step_row(arena, section, study, &focus, step);

    Interval largest = difference_at(&focus, 0);
    page->answer = arena_format(
        arena, "%s. The %s that matters most is %s: %s%s (%s).%s",
        say_level(arena, &focus, format_level(arena, level_at(&focus, 0), focus.is_share)),
        rulings ? "ruling" : "step", step_name(arena, study, 0),
        format_difference(arena, largest, focus.is_share), focus.is_share ? " points" : "",
        format_difference_range(arena, largest, focus.is_share),
        flagged ? arena_format(arena, " %d step%s.", flagged,
                               flagged == 1 ? " backfires" : "s backfire")
                : "");
    page->provenance =
        arena_format(arena, "%d steps of %s%s %s on the same dice", count,
                     fact_number(study, "precision") > 0 ? "up to " : "",
                     format_count(arena, fact_number(study, "trials")), focus.trial_noun);
}

static void rank_json(json_t *json, const Study *study) {
    Arena arena = {0};
    json_t *steps = json_array();
    for (int step = 0; step < steps_array(study, "path")->size; step++) {
        json_t *one = json_pack("{ss ss so so si sb}", "name", step_name(&arena, study, step),
                                "path", text_in(steps_array(study, "path"), step), "from",
                                typed_json(text_in(steps_array(study, "from"), step)), "to",
                                typed_json(text_in(steps_array(study, "to"), step)), "expected",
                                (int)fmax(-1, number_in(steps_array(study, "expected"), step)),
                                "backfires", backfires(study, step));
        set_differences(one, study, step);
        json_array_append_new(steps, one);
    }
    set_levels(json, study, 0);
    json_object_set_new(json, "steps", steps);
    arena_free(&arena);
}

const StudyView rank_view = {"rank",
                             rank_page,
                             rank_json,
                             .csv_groups = {"/steps", "/differences", "/metric_differences"},
                             {"/steps", "path"}};
