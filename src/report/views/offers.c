#include "report/views/offers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int offer_count(const Study *study) {
    return find_array(study, "/offers", "points")->size;
}

// The items that every band has, or that none has.
static Texts purchases_in(Arena *arena, const Study *study, bool all) {
    const Array *counts = find_array(study, "/purchases", "count");
    const Axis *items = &counts->axes[counts->rank - 1];
    Texts names = {0};
    for (int item = 0; item < items->size; item++) {
        int bands = 0;
        for (int offer = 0; offer < offer_count(study); offer++)
            bands += number_in(counts, offer * items->size + item) > 0;
        if (bands == (all ? offer_count(study) : 0))
            add_text(arena, &names, axis_label(arena, items, item));
    }
    return names;
}

static void add_band(Page *page, const Study *study, const char *title, int offer,
                     Audience audience) {
    Arena *arena = &page->arena;
    Estimates scores = estimates_in(study, "/offers", "mean");
    Interval score = estimate_at(&scores, 0, offer);
    Section *section = add_section(
        page,
        arena_format(arena, "%s: %g points, scoring %s (%s)", title,
                     number_in(find_array(study, "/offers", "points"), offer),
                     format_level(arena, score, true), format_level_range(arena, score, true)),
        "><>", audience);
    grid_row(&section->table, "count", "figure", "cost of each");
    Texts lines = lines_of(arena, text_in(find_array(study, "/offers", "lines"), offer));
    for (int i = 0; i < lines.count; i++) {
        char *rest = arena_copy(arena, lines.at[i]), *count = strsep(&rest, "|"),
             *cost = strsep(&rest, "|");
        if (rest)
            grid_row(&section->table, strsep(&count, " "), rest + (*rest == ' '),
                     arena_format(arena, "%g", strtod(cost, NULL)));
    }
}

void add_offer_sections(Page *page, const Study *study, const char *title, int shown) {
    Arena *arena = &page->arena;
    int count = offer_count(study);
    for (int offer = 0; offer < count; offer++)
        add_band(page, study, offer ? arena_format(arena, "Band %d", offer + 1) : title, offer,
                 offer < shown ? FOR_ALL : FOR_DETAIL);
    if (count < 2)
        return;
    Section *section = add_section(page, arena_format(arena, "What these %d bands buy", count), "<",
                                   count <= shown ? FOR_ALL : FOR_DETAIL);
    Texts all = purchases_in(arena, study, true), none = purchases_in(arena, study, false);
    section->note = arena_format(
        arena, "In all, and so likely underpriced: %s.\nIn none, and so likely overpriced: %s.",
        all.count ? join_texts(arena, all, ", ") : "nothing",
        none.count ? join_texts(arena, none, ", ") : "nothing");
}

json_t *band_json(const Study *study, int offer) {
    if (offer >= offer_count(study))
        return json_null();
    Estimates scores = estimates_in(study, "/offers", "mean");
    double points = number_in(find_array(study, "/offers", "points"), offer);
    return json_pack("{ss so so so}", "side", fact_text(study, "side"), "points", cost_json(points),
                     "score", mean_json(estimate_at(&scores, 0, offer)), "figures",
                     typed_json(text_in(find_array(study, "/offers", "figures"), offer)));
}

json_t *cost_json(double cost) {
    return fabs(cost) < 1e15 && cost == round(cost) ? json_integer((json_int_t)cost)
                                                    : number_json(cost);
}

void set_offered_bands(json_t *json, const Study *study) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *offers = json_array();
    json_object_set_new(json, "offers", offers);
    for (int offer = 0; offer < offer_count(study); offer++)
        json_array_append_new(offers, band_json(study, offer));
    for (int all = 1; all >= 0; all--) {
        Texts names = purchases_in(&arena, study, all);
        json_t *list = json_array();
        json_object_set_new(json, all ? "in_all" : "in_none", list);
        for (int i = 0; i < names.count; i++)
            json_array_append_new(list, json_string(names.at[i]));
    }
}

void warn_of_notes(Page *page, const Study *study) {
    Texts notes = lines_of(&page->arena, fact_text(study, "notes"));
    for (int i = 0; i < notes.count; i++)
        add_text(&page->arena, &page->warnings, notes.at[i]);
}
