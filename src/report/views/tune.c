#include "report/estimates.h"
#include "report/study_view.h"

#include <math.h>
#include <string.h>

static const Array *offers_array(const Study *study, const char *name) {
    return find_array(study, "/offers", name);
}

static bool has_target(const Study *study) {
    return !strcmp(fact_text(study, "aim"), "target");
}

static bool is_close(const Study *study, int offer) {
    return number_in(offers_array(study, "close"), offer) == 1;
}

static const char *changes_of(const Study *study, int offer) {
    const char *changes = text_in(offers_array(study, "changes"), offer);
    return *changes ? changes : offer ? "no change" : "as it stands";
}

static const char *exactly(Arena *arena, double value, bool is_share) {
    return arena_format(arena, is_share ? "%g%%" : "%g", is_share ? 100 * value : value);
}

static int offer_count(const Study *study) {
    return offers_array(study, "steps")->size - 1;
}

static const char *verdict_of(Arena *arena, const Study *study, const Focus *focus) {
    double target = fact_number(study, "target"), tried = fact_number(study, "candidates");
    bool is_even = fact_number(study, "even") != 0;
    const char *aim = is_even ? "an even match" : exactly(arena, target, focus->is_share);
    const char *best = changes_of(study, 1);
    bool is_all = tried >= fact_number(study, "combinations");
    double fit = tried - fact_number(study, "illegal_candidates") -
                 fact_number(study, "unresolved_candidates");
    const char *among =
        arena_format(arena, "%s %s%s%s", is_all && fit == tried && fit > 1 ? "all" : "the",
                     format_counted(arena, fit, "candidate", NULL), is_all ? "" : " tried",
                     fit < tried ? " that can be offered" : "");
    if (!has_target(study))
        return arena_format(arena, "The best of %s is %s%s.", among, best,
                            level_at(focus, 1).low <= level_at(focus, 2).high &&
                                    level_at(focus, 2).low <= level_at(focus, 1).high
                                ? ", though it is not clearly ahead of the next"
                                : "");
    if (is_close(study, 1))
        return number_in(offers_array(study, "steps"), 1) > 0
                   ? arena_format(arena, "To reach %s, set %s.", aim, best)
                   : arena_format(arena, "It is close to %s already, so no change is needed.", aim);
    if (!is_all)
        return arena_format(arena,
                            "The search found nothing close to %s; more --trials would let it look "
                            "further. The closest of %s is %s.",
                            aim, among, best);
    bool is_between =
        fact_number(study, "lowest") < target && target < fact_number(study, "highest");
    return arena_format(arena, "%s is out of reach of these settings%s. The closest of %s is %s.",
                        is_even ? "An even match" : aim,
                        is_between ? ", whose steps are too coarse" : "", among, best);
}

// Each outcome of an offer but the focus, if it is at least 1% likely.
static const char *say_the_rest(Arena *arena, const Study *study, const Focus *focus, int offer) {
    Estimates outcomes = estimates_in(study, "/outcomes", "p");
    Texts parts = {0};
    for (int i = 0; i < outcomes.measures->size; i++) {
        Interval share = estimate_at(&outcomes, offer, i);
        if (share.value >= 0.01 && (!*focus->phrase || i != focus->index))
            add_text(arena, &parts,
                     arena_format(arena, "%s %s", axis_label(arena, outcomes.measures, i),
                                  format_share(arena, share)));
    }
    return parts.count ? arena_format(arena, " That leaves %s.", join_texts(arena, parts, ", "))
                       : "";
}

static const char *answer_of(Arena *arena, const Study *study, const Focus *focus) {
    const char *before = format_level(arena, level_at(focus, 0), focus->is_share);
    if (offer_count(study) < 1)
        return arena_format(arena, "No candidate can be offered. %s as it stands.",
                            say_level(arena, focus, before));
    return arena_format(
        arena, "%s %s (%s), against %s as it stands.%s", verdict_of(arena, study, focus),
        say_level(arena, focus, format_level(arena, level_at(focus, 1), focus->is_share)),
        format_level_range(arena, level_at(focus, 1), focus->is_share), before,
        say_the_rest(arena, study, focus, 1));
}

static void tune_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Focus focus = focus_of(study);
    bool is_share = focus.is_share;
    page->answer = answer_of(arena, study, &focus);
    Section *section = add_section(page,
                                   is_close(study, 1)  ? "The smallest changes that come close"
                                   : has_target(study) ? "The closest"
                                                       : "The best",
                                   "<>><>", FOR_ALL);
    begin_chart(section, "ranges", is_share ? "share" : "number", "change");
    add_chart_series(section, focus.name);
    name_chart_values(section, name_levels(arena, &focus));
    grid_cells(&section->table, "change", "steps", focus.name, "95% interval");
    add_outcome_cells(&section->table, study, &focus, -1);
    grid_end_row(&section->table);
    int count = offers_array(study, "steps")->size;
    for (int i = 1; i <= count; i++) {
        int offer = i % count;
        if (!offer && i > 1 && number_in(offers_array(study, "steps"), i - 1) == 0)
            break;
        Interval level = level_at(&focus, offer);
        grid_cells(&section->table, changes_of(study, offer),
                   format_count(arena, number_in(offers_array(study, "steps"), offer)),
                   format_level(arena, level, is_share),
                   format_level_range(arena, level, is_share));
        add_outcome_cells(&section->table, study, &focus, offer);
        grid_end_row(&section->table);
        add_chart_label(section, changes_of(study, offer));
        add_chart_point(section, 0, level);
    }
    if (has_target(study)) {
        double target = fact_number(study, "target"), tolerance = fact_number(study, "tolerance");
        add_chart_mark(section, target);
        section->note = arena_format(arena, "Close means %s to %s.",
                                     exactly(arena, target - tolerance, is_share),
                                     exactly(arena, target + tolerance, is_share));
    }
    if (!strcmp(focus.name, "score"))
        section->note = arena_format(arena, "%s %s", explain_score(arena, study),
                                     section->note ? section->note : "");
    page->provenance =
        arena_format(arena, "The search played %s on %s. Each figure here is from %s",
                     say_trials_of(arena, study, fact_number(study, "search_trials")),
                     format_counted(arena, fact_number(study, "candidates"), "candidate", NULL),
                     format_counted(arena, fact_number(study, "trials"), "fresh one", NULL));
}

// Half of all the trials for one side is an even match only if the other side has the rest.
static void suggest_even(Page *page, const Study *study) {
    Focus focus = focus_of(study), score = score_focus(study);
    Interval best = level_at(&score, 1);
    if (*focus.phrase && fact_number(study, "target") == 0.5 && score_differs(study) &&
        fabs(best.value - 0.5) > fact_number(study, "tolerance"))
        add_text(&page->arena, &page->warnings,
                 arena_format(&page->arena,
                              "That is not an even match: the score (%s) would be %s, and is %s as "
                              "it stands. For an even match, give --even in place of --target.",
                              fact_text(study, "score_formula"), format_share(&page->arena, best),
                              format_share(&page->arena, level_at(&score, 0))));
}

static void tune_warn(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    double illegal = fact_number(study, "illegal_candidates"),
           unresolved = fact_number(study, "unresolved_candidates");
    suggest_even(page, study);
    if (illegal > 0)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%s not legal, and so not offered.",
                              format_counted(arena, illegal, "candidate is", "candidates are")));
    if (unresolved > 0)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%s not offered, for leaving over %g%% of the %s unresolved.",
                              format_counted(arena, unresolved, "candidate is", "candidates are"),
                              100 * fact_number(study, "most_unresolved"),
                              fact_text(study, "trial_noun")));
    for (int offer = 0; offer <= offer_count(study); offer++)
        if (!offer || number_in(offers_array(study, "steps"), offer) > 0)
            warn_of_unresolved(
                page, study, share_named(study, offer, "unresolved"),
                arena_format(arena, " %s%s", offer ? "with " : "", changes_of(study, offer)));
}

static json_t *offer_json(const Study *study, int offer) {
    const Array *values = offers_array(study, "value");
    const Axis *paths = &values->axes[values->rank - 1];
    json_t *settings = json_object();
    for (int i = 0; paths->labels && i < paths->size; i++)
        json_object_set_new(settings, paths->labels[i],
                            typed_json(text_in(values, offer * paths->size + i)));
    json_t *json = json_pack("{so si}", "settings", settings, "steps",
                             (int)fmax(0, number_in(offers_array(study, "steps"), offer)));
    if (has_target(study))
        json_object_set_new(json, "close", json_boolean(is_close(study, offer)));
    set_levels(json, study, offer);
    return json;
}

static void tune_json(json_t *json, const Study *study) {
    copy_facts(json, study,
               (const char *[]){"aim", "target", "tolerance", "candidates", "search_trials",
                                "illegal_candidates", "unresolved_candidates", NULL});
    if (has_target(study))
        json_object_set_new(json, "reached", json_boolean(is_close(study, 1)));
    json_t *offers = json_array();
    for (int offer = 1; offer < offers_array(study, "steps")->size; offer++)
        json_array_append_new(offers, offer_json(study, offer));
    json_object_set(json, "best",
                    json_array_size(offers) ? json_array_get(offers, 0) : json_null());
    json_object_set_new(json, "offers", offers);
    json_object_set_new(json, "unchanged", offer_json(study, 0));
}

const StudyView tune_view = {&tune_study,
                             tune_page,
                             tune_warn,
                             tune_json,
                             .csv_groups = {"/offers", "/outcomes", "/metrics", "/score"},
                             {"/offers", "steps"}};
