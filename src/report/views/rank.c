#include "base/text.h"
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

static const char *illegal_at(const Study *study, int step) {
    return text_in(steps_array(study, "illegal"), step);
}

// The share of an outcome after a step.
static Interval share_after(const Study *study, int step, int outcome) {
    const Array *shares = find_array(study, "/differences", "b");
    double share = number_in(shares, step * shares->axes[shares->rank - 1].size + outcome);
    double trials =
        fmin(1e15, fmax(0, number_in(find_array(study, "/differences", "trials"), step)));
    return share >= 0 && share <= 1 ? share_interval(llround(share * trials), llround(trials))
                                    : (Interval){NAN};
}

// Draws, escapes and unresolved trials, where any step has a share of them worth a column.
static void add_other_outcomes(Grid *table, const Study *study, const Focus *focus, int step) {
    const Axis *outcomes = estimates_in(study, "/differences", "delta").measures;
    for (int i = 1; outcomes->labels && i < outcomes->size; i++) {
        bool is_shown = false;
        if (find_name(outcomes->labels[i], CHOICES("draw", "escaped", "unresolved"), 3) < 0 ||
            !strcmp(outcomes->labels[i], focus->name))
            continue;
        const Array *shares = find_array(study, "/differences", "b");
        for (int at = i; at < shares->size; at += outcomes->size)
            is_shown |= number_in(shares, at) >= 0.005;
        if (is_shown)
            grid_cell(table, "%s",
                      step < 0 ? outcomes->labels[i]
                               : format_share(&table->arena, share_after(study, step, i)));
    }
    grid_end_row(table);
}

static void add_step_row(Arena *arena, Section *section, const Study *study, const Focus *focus,
                         int step) {
    Grid *table = &section->table;
    if (!table->first) {
        grid_cells(table, "step", focus->is_share ? "points" : "change", "95% interval",
                   focus->name);
        add_other_outcomes(table, study, focus, -1);
    }
    Interval difference = difference_at(focus, step), base = level_at(focus, 0);
    double after =
        number_in(find_array(study, *focus->phrase ? "/differences" : "/metric_differences", "b"),
                  step * focus->differences.measures->size + focus->index);
    grid_cells(table,
               arena_format(arena, "%s%s", step_name(arena, study, step),
                            *illegal_at(study, step) ? " (not legal)" : ""),
               format_difference(arena, difference, focus->is_share),
               format_difference_range(arena, difference, focus->is_share),
               format_level(arena,
                            (Interval){after, after - half_width(base), after + half_width(base)},
                            focus->is_share));
    add_other_outcomes(table, study, focus, step);
}

// A row for each subject, with its step down and its step up.
static void add_tornado(Section *section, const Study *study, const Focus *focus) {
    const Array *subjects = steps_array(study, "subject"),
                *directions = steps_array(study, "direction");
    bool rulings = fact_number(study, "rulings") != 0;
    begin_chart(section, "ranges", focus->is_share ? "points" : "number", "setting");
    name_chart_values(section, name_differences(&section->table.arena, focus));
    add_chart_series(section, rulings ? "switched off" : "a step down, or removed");
    add_chart_series(section, rulings ? "switched on" : "a step up, or added");
    for (int step = 0, rows = 0; step < subjects->size && rows < TORNADO_ROWS; step++) {
        Interval ends[2] = {{NAN}, {NAN}};
        int first = step;
        bool is_illegal = false;
        for (int other = subjects->size - 1; other >= 0; other--)
            if (!strcmp(text_in(subjects, other), text_in(subjects, step))) {
                ends[number_in(directions, other) > 0] = difference_at(focus, other);
                is_illegal |= *illegal_at(study, other) != 0;
                first = other;
            }
        if (first < step)
            continue;
        add_chart_label(section, text_in(subjects, step));
        if (is_illegal)
            flag_chart_label(section);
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
    page->provenance = arena_format(arena, "%s of %s%s on the same dice",
                                    format_counted(arena, count, "step", NULL),
                                    fact_number(study, "precision") > 0 ? "up to " : "",
                                    say_trials_of(arena, study, fact_number(study, "trials")));
}

static void rank_warn(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Axis *outcomes = estimates_in(study, "/differences", "delta").measures;
    int unresolved =
        outcomes->labels ? find_name("unresolved", outcomes->labels, outcomes->size) : -1;
    Interval base = share_named(study, 0, "unresolved"), most = base;
    int worst = -1, illegal = 0;
    for (int step = 0; step < steps_array(study, "path")->size; step++) {
        illegal += *illegal_at(study, step) != 0;
        if (unresolved >= 0 && share_after(study, step, unresolved).value > most.value)
            most = share_after(study, worst = step, unresolved);
    }
    warn_of_unresolved(page, study, base, " as it stands");
    if (worst >= 0)
        warn_of_unresolved(page, study, most,
                           arena_format(arena, " with %s, which is the most of any step",
                                        step_name(arena, study, worst)));
    if (illegal)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%s the game's limits, and marked as not legal.",
                              format_counted(arena, illegal, "step is past", "steps are past")));
}

static void rank_json(json_t *json, const Study *study) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *steps = json_array();
    for (int step = 0; step < steps_array(study, "path")->size; step++) {
        json_t *one = json_pack("{ss ss so so si sb}", "name", step_name(&arena, study, step),
                                "path", text_in(steps_array(study, "path"), step), "from",
                                typed_json(text_in(steps_array(study, "from"), step)), "to",
                                typed_json(text_in(steps_array(study, "to"), step)), "expected",
                                (int)fmax(-1, number_in(steps_array(study, "expected"), step)),
                                "backfires", backfires(study, step));
        if (*illegal_at(study, step))
            json_object_set_new(one, "illegal", json_string(illegal_at(study, step)));
        set_differences(one, study, step);
        json_array_append_new(steps, one);
    }
    set_levels(json, study, 0);
    json_object_set_new(json, "steps", steps);
}

const StudyView rank_view = {&rank_study,
                             rank_page,
                             rank_warn,
                             rank_json,
                             .csv_groups = {"/steps", "/differences", "/metric_differences"},
                             {"/steps", "path"}};
