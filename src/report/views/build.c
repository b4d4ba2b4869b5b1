#include "report/study_view.h"
#include "report/views/offers.h"
#include "study/bouts.h"

static const Axis *enemies_of(const Study *study) {
    const Array *counts = find_array(study, "/enemies", "counts");
    return &counts->axes[counts->rank > 1];
}

static Interval own_score(const Study *study) {
    Estimates own = estimates_in(study, "/unchanged", "mean");
    return estimate_at(&own, 0, 0);
}

static Tally best_tally(const Study *study) {
    Tally all = {0};
    for (int enemy = 0; enemy < enemies_of(study)->size; enemy++)
        add_tally(&all, tally_in(study, "/enemies", enemy));
    return all;
}

static void add_score_chart(Page *page, const Study *study) {
    Estimates scores = estimates_in(study, "/offers", "mean");
    Section *section = add_section(page, "Scores", "<", FOR_REPORT);
    begin_chart(section, "ranges", "share", "band");
    name_chart_values(section, "score");
    add_chart_series(section, "score");
    for (int offer = 0; offer <= scores.values->size; offer++) {
        bool is_own = offer == scores.values->size;
        add_chart_label(section,
                        is_own ? "as it stands" : arena_format(&page->arena, "band %d", offer + 1));
        add_chart_point(section, 0, is_own ? own_score(study) : estimate_at(&scores, 0, offer));
    }
    add_chart_mark(section, 0.5);
}

static void add_enemies(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Axis *enemies = enemies_of(study);
    int offers = find_array(study, "/offers", "points")->size;
    if (enemies->size < 2)
        return;
    Section *section = add_section(page, "Scores against each enemy", "<>", FOR_ALL);
    for (int enemy = -1; enemy < enemies->size; enemy++) {
        grid_cells(&section->table, enemy < 0 ? "enemy" : axis_label(arena, enemies, enemy));
        for (int offer = 0; offer < offers && offer + 1 < MAX_GRID_COLUMNS; offer++) {
            Tally tally = tally_in(study, "/enemies", offer * enemies->size + enemy);
            grid_cells(&section->table, enemy < 0 ? arena_format(arena, "band %d", offer + 1)
                                                  : format_level(arena, score_in(tally), true));
        }
        grid_end_row(&section->table);
    }
}

static void build_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    Estimates scores = estimates_in(study, "/offers", "mean");
    page->answer = arena_format(
        arena,
        "The strongest band found for %s, at up to %s, scores %s against %s. The side's own band "
        "scores %s. The limits are: %s.",
        fact_text(study, "side"),
        format_counted(arena, fact_number(study, "points"), "point", NULL),
        format_level(arena, estimate_at(&scores, 0, 0), true), fact_text(study, "against"),
        format_level(arena, own_score(study), true), fact_text(study, "limits"));
    add_score_chart(page, study);
    add_offer_sections(page, study, "Band 1", scores.values->size);
    add_enemies(page, study);
    page->provenance = arena_format(
        arena, "The search played %s with %s. Each score here is from %s on fresh dice",
        say_trials_of(arena, study, fact_number(study, "search_trials")),
        format_counted(arena, fact_number(study, "candidates"), "band", NULL),
        say_trials_of(arena, study, (double)trials_in(best_tally(study))));
}

static void build_warn(Page *page, const Study *study) {
    Tally best = best_tally(study);
    warn_of_notes(page, study);
    if (best.unresolved)
        warn_of_unresolved(page, study, share_interval(best.unresolved, trials_in(best)),
                           " with the strongest band");
    if (score_in(best).low > 0.97)
        add_text(&page->arena, &page->warnings,
                 "The enemy is so weak that many bands would do as well. Try fewer --points.");
}

static void build_json(json_t *json, const Study *study) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    copy_facts(json, study,
               (const char *[]){"side", "points", "against", "limits", "candidates",
                                "search_trials", NULL});
    json_t *best = band_json(study, 0), *against = json_object();
    json_object_set_new(json, "best", best);
    for (int enemy = 0; enemy < enemies_of(study)->size; enemy++)
        json_object_set_new(against, axis_label(&arena, enemies_of(study), enemy),
                            mean_json(score_in(tally_in(study, "/enemies", enemy))));
    json_object_set_new(best, "scores", against);
    json_object_set_new(json, "unchanged", json_pack("{so}", "score", mean_json(own_score(study))));
    set_offered_bands(json, study);
}

const StudyView build_view = {&build_study,
                              build_page,
                              build_warn,
                              build_json,
                              .csv_groups = {"/offers", "/purchases"},
                              {"/offers", "points"}};
