#include "base/text.h"
#include "report/estimates.h"
#include "report/study_view.h"

enum { BEST, GIVEN }; // the rows of the levels

static const Array *advice_array(const Study *study, const char *name) {
    return find_array(study, "/advice", name);
}

// Tip 0 is the whole plan, and is not counted.
static int tip_count(const Study *study) {
    return advice_array(study, "gain")->size - 1;
}

static Interval gain_at(const Study *study, int tip) {
    return (Interval){number_in(advice_array(study, "gain"), tip),
                      number_in(advice_array(study, "low"), tip),
                      number_in(advice_array(study, "high"), tip)};
}

static bool is_about_score(const Study *study) {
    return same_name(fact_text(study, "measure"), "score");
}

static const char *aim_of(Arena *arena, const Study *study) {
    return is_about_score(study) ? arena_format(arena, "score of %s", fact_text(study, "side"))
                                 : arena_format(arena, "chance of %s", fact_text(study, "measure"));
}

// Of what the plan is to raise. Files hold the first side's score, and the second has the rest.
static Interval own_level(const Study *study, int plan) {
    Focus focus = focus_of(study);
    Interval first = level_at(&focus, plan);
    return fact_number(study, "is_reversed") == 1
               ? (Interval){1 - first.value, 1 - first.high, 1 - first.low}
               : first;
}

static const char *say_gain(Arena *arena, Interval gain) {
    return arena_format(arena, "%s points, %s", format_difference(arena, gain, true),
                        format_difference_range(arena, gain, true));
}

static const char *answer_of(Arena *arena, const Study *study) {
    const char *aim = aim_of(arena, study);
    Interval best = own_level(study, BEST);
    if (tip_count(study) < 1)
        return arena_format(
            arena, "Keep to the plan: no change was found that clearly gains. The %s is %s (%s).",
            aim, format_share(arena, best), format_share_range(arena, best));
    return arena_format(arena, "%s the %s from %s to %s (%s).",
                        format_counted(arena, tip_count(study), "change takes", "changes take"),
                        aim, format_share(arena, own_level(study, GIVEN)),
                        format_share(arena, best), say_gain(arena, gain_at(study, 0)));
}

static void add_tips(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Section *tips = add_section(page, "What to do", "><<", FOR_ALL);
    tips->is_plain = true;
    begin_chart(tips, "ranges", "points", "change");
    add_chart_series(tips, "gain");
    add_chart_mark(tips, 0);
    name_chart_values(tips, arena_format(arena, "gain in the %s", aim_of(arena, study)));
    grid_row(&tips->table, "", "what to do, the most valuable first", "95% interval");
    Section *settings = add_section(page, "What each change sets", "><", FOR_DETAIL);
    grid_row(&settings->table, "", "settings");
    for (int tip = 1; tip <= tip_count(study); tip++) {
        Interval gain = gain_at(study, tip);
        const char *sentence = text_in(advice_array(study, "sentence"), tip),
                   *number = arena_format(arena, "%d.", tip);
        grid_row(
            &tips->table, number,
            arena_format(arena, "%s (%s points).", sentence, format_difference(arena, gain, true)),
            format_difference_range(arena, gain, true));
        grid_row(&settings->table, number, text_in(advice_array(study, "settings"), tip));
        add_chart_label(tips, sentence);
        add_chart_point(tips, 0, gain);
    }
    if (tip_count(study) > 1)
        tips->note = "A change's gain is what the whole plan loses without it, so the gains need "
                     "not add up.";
}

static void add_outcomes(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Focus focus = focus_of(study);
    Section *section = add_section(page, "How it ends", "<><>", FOR_ALL);
    grid_cells(&section->table, "plan", focus.name, "95% interval");
    add_outcome_cells(&section->table, study, &focus, -1);
    grid_end_row(&section->table);
    for (int plan = tip_count(study) > 0 ? BEST : GIVEN; plan <= GIVEN; plan++) {
        Interval score = own_level(study, plan);
        grid_cells(&section->table, plan == BEST ? "as advised" : "as it stands",
                   format_level(arena, score, true), format_level_range(arena, score, true));
        add_outcome_cells(&section->table, study, &focus, plan);
        grid_end_row(&section->table);
    }
    if (!is_about_score(study))
        return;
    section->note =
        fact_number(study, "is_reversed") == 1
            ? arena_format(arena, "The score is 100%% less the other side's, which is %s.",
                           fact_text(study, "score_formula"))
            : explain_score(arena, study);
}

static void advise_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    page->answer = answer_of(arena, study);
    if (tip_count(study) > 0)
        add_tips(page, study);
    add_outcomes(page, study);
    page->provenance =
        arena_format(arena, "The search tried %s. Each figure here is from %s that it never saw",
                     format_counted(arena, fact_number(study, "candidates"), "alternative", NULL),
                     say_trials_of(arena, study, fact_number(study, "trials")));
}

static void advise_warn(Page *page, const Study *study) {
    warn_of_unresolved(page, study, share_named(study, GIVEN, "unresolved"), " as it stands");
    if (tip_count(study) > 0)
        warn_of_unresolved(page, study, share_named(study, BEST, "unresolved"), " as advised");
    if (tip_count(study) > 0 && !(gain_at(study, 0).low > 0))
        add_text(&page->arena, &page->warnings,
                 "On fresh dice the gain is not clear. Ask again with more --trials.");
    if (fact_number(study, "cut_short") == 1)
        add_text(&page->arena, &page->warnings,
                 "The plan was still improving when the search ended. Save it with --write, and "
                 "ask again from there.");
}

static json_t *tip_json(const Study *study, int tip) {
    return json_pack("{so so}", "settings",
                     typed_json(text_in(advice_array(study, "settings"), tip)), "gain",
                     mean_json(gain_at(study, tip)));
}

static json_t *with_levels(json_t *json, const Study *study, int plan) {
    set_levels(json, study, plan);
    json_object_set_new(json, "level", mean_json(own_level(study, plan)));
    return json;
}

static void advise_json(json_t *json, const Study *study) {
    copy_facts(json, study, (const char *[]){"side", "candidates", NULL});
    json_t *tips = json_array();
    for (int tip = 1; tip <= tip_count(study); tip++) {
        json_t *one = tip_json(study, tip);
        json_object_set_new(one, "sentence",
                            json_string(text_in(advice_array(study, "sentence"), tip)));
        json_array_append_new(tips, one);
    }
    json_object_set_new(json, "advice", tips);
    json_object_set_new(json, "best", with_levels(tip_json(study, 0), study, BEST));
    json_object_set_new(json, "unchanged", with_levels(json_object(), study, GIVEN));
}

const StudyView advise_view = {
    &advise_study,      advise_page, advise_warn, advise_json, .csv_groups = {"/advice"},
    {"/advice", "gain"}};
