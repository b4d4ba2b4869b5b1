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

static const char *verdict_of(Arena *arena, const Study *study, const Focus *focus) {
    double target = fact_number(study, "target"), tried = fact_number(study, "candidates");
    const char *aim = exactly(arena, target, focus->is_share), *best = changes_of(study, 1);
    const char *among = arena_format(
        arena, "%s %s candidates%s", tried < fact_number(study, "combinations") ? "the" : "all",
        format_count(arena, tried), tried < fact_number(study, "combinations") ? " tried" : "");
    if (!has_target(study))
        return arena_format(arena, "The best of %s is %s%s.", among, best,
                            level_at(focus, 1).low <= level_at(focus, 2).high &&
                                    level_at(focus, 2).low <= level_at(focus, 1).high
                                ? ", though it is not clearly ahead of the next"
                                : "");
    if (is_close(study, 1))
        return number_in(offers_array(study, "steps"), 1) > 0
                   ? arena_format(arena, "To reach %s, set %s.", aim, best)
                   : arena_format(arena, "It is close to %s already.", aim);
    if (tried < fact_number(study, "combinations"))
        return arena_format(arena,
                            "The search found nothing close to %s; more --trials would let it look "
                            "further. The closest of %s is %s.",
                            aim, among, best);
    bool is_between =
        fact_number(study, "lowest") < target && target < fact_number(study, "highest");
    return arena_format(arena, "%s is out of reach of these settings%s. The closest of %s is %s.",
                        aim, is_between ? ", whose steps are too coarse" : "", among, best);
}

static void tune_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Focus focus = focus_of(study);
    bool is_share = focus.is_share;
    page->answer = arena_format(
        arena, "%s %s (%s), against %s as it stands.", verdict_of(arena, study, &focus),
        say_level(arena, &focus, format_level(arena, level_at(&focus, 1), is_share)),
        format_level_range(arena, level_at(&focus, 1), is_share),
        format_level(arena, level_at(&focus, 0), is_share));
    Section *section = add_section(page,
                                   is_close(study, 1)  ? "The smallest changes that come close"
                                   : has_target(study) ? "The closest"
                                                       : "The best",
                                   "<>><", FOR_ALL);
    begin_chart(section, "ranges", is_share ? "share" : "number", "change");
    add_chart_series(section, focus.name);
    grid_row(&section->table, "change", "steps", focus.name, "95% interval");
    int count = offers_array(study, "steps")->size;
    for (int i = 1; i <= count; i++) {
        int offer = i % count;
        if (!offer && number_in(offers_array(study, "steps"), i - 1) == 0)
            break;
        Interval level = level_at(&focus, offer);
        grid_row(&section->table, changes_of(study, offer),
                 format_count(arena, number_in(offers_array(study, "steps"), offer)),
                 format_level(arena, level, is_share), format_level_range(arena, level, is_share));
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
    page->provenance = arena_format(
        arena, "The search played %s %s on %s candidates. Each figure here is from %s fresh ones",
        format_count(arena, fact_number(study, "search_trials")), focus.trial_noun,
        format_count(arena, fact_number(study, "candidates")),
        format_count(arena, fact_number(study, "trials")));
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
               (const char *[]){"aim", "target", "tolerance", "candidates", "search_trials", NULL});
    if (has_target(study))
        json_object_set_new(json, "reached", json_boolean(is_close(study, 1)));
    json_t *offers = json_array();
    for (int offer = 1; offer < offers_array(study, "steps")->size; offer++)
        json_array_append_new(offers, offer_json(study, offer));
    json_object_set(json, "best", json_array_get(offers, 0));
    json_object_set_new(json, "offers", offers);
    json_object_set_new(json, "unchanged", offer_json(study, 0));
}

const StudyView tune_view = {"tune",
                             tune_page,
                             tune_json,
                             .csv_groups = {"/offers", "/outcomes", "/metrics"},
                             {"/offers", "steps"}};
