#include "report/page.h"

#include "base/text.h"
#include "report/format.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

Section *add_section(Page *page, const char *title, const char *align, Audience audience) {
    Section *section = arena_alloc(&page->arena, sizeof *section);
    *section = (Section){.title = title, .audience = audience, .table = {align}};
    *(page->last ? &page->last->next : &page->first) = section;
    return page->last = section;
}

void begin_chart(Section *section, const char *kind, const char *unit, const char *along) {
    section->chart =
        json_pack("{ss ss ss s[] s[] s[]}", "kind", kind, "unit", unit, "along",
                  printable(&section->table.arena, along, 400), "labels", "series", "illegal");
}

void add_chart_label(Section *section, const char *label) {
    json_array_append_new(json_object_get(section->chart, "labels"),
                          json_string(printable(&section->table.arena, label, 200)));
}

void add_chart_series(Section *section, const char *label) {
    json_array_append_new(json_object_get(section->chart, "series"),
                          json_pack("{ss s[] s[]}", "label",
                                    printable(&section->table.arena, label, 200), "points",
                                    "words"));
}

json_t *point_json(Interval value) {
    return isfinite(value.value + value.low + value.high)
               ? json_pack("[fff]", value.value, value.low, value.high)
               : json_null();
}

void add_chart_point(Section *section, int series, Interval value) {
    json_t *one = json_array_get(json_object_get(section->chart, "series"), (size_t)series);
    json_array_append_new(json_object_get(one, "points"), point_json(value));
    const char *unit = json_string_value(json_object_get(section->chart, "unit"));
    const char *words = "";
    if (unit && value.low < value.high)
        words = !strcmp(unit, "points")
                    ? format_difference(&section->table.arena, value, true)
                    : format_level(&section->table.arena, value, !strcmp(unit, "share"));
    json_array_append_new(json_object_get(one, "words"), json_string(words));
}

void name_chart_values(Section *section, const char *measure) {
    json_object_set_new(section->chart, "measure",
                        json_string(printable(&section->table.arena, measure, 400)));
}

void flag_chart_label(Section *section) {
    size_t labels = json_array_size(json_object_get(section->chart, "labels"));
    json_array_append_new(json_object_get(section->chart, "illegal"),
                          json_integer((json_int_t)labels - 1));
}

void add_chart_mark(Section *section, double value) {
    json_object_set_new(section->chart, "mark", json_real(value));
}

void warn_of_illegal(Page *page, const char *whose, const char *text) {
    Texts lines = lines_of(&page->arena, text);
    for (int i = 0; i < lines.count; i++)
        add_text(&page->arena, &page->warnings,
                 arena_format(&page->arena, "%s is not legal: %s", whose, lines.at[i]));
}

static json_t *texts_json(Texts texts) {
    json_t *list = json_array();
    for (int i = 0; i < texts.count; i++)
        json_array_append_new(list, json_string(texts.at[i]));
    return list;
}

void set_caveats(json_t *json, const Page *page) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const Setup *setup = &page->setup;
    json_object_set_new(json, "heading", json_string(setup->heading));
    json_object_set_new(json, "changed", texts_json(lines_of(&arena, setup->changes)));
    json_object_set_new(json, "description", texts_json(lines_of(&arena, setup->description)));
    json_object_set_new(json, "illegal", texts_json(lines_of(&arena, setup->illegal)));
    json_object_set_new(json, "warnings", texts_json(page->warnings));
}

void set_seed(json_t *json, uint64_t seed) {
    char text[21];
    snprintf(text, sizeof text, "%" PRIu64, seed);
    json_object_set_new(json, "seed", json_integer((json_int_t)seed));
    json_object_set_new(json, "seed_text", json_string(text));
}

void print_page(FILE *out, Page *page, bool everything) {
    print_wrapped(out, 0, page->answer);
    for (int i = 0; i < page->warnings.count; i++)
        print_wrapped(out, 0, arena_format(&page->arena, "Warning: %s", page->warnings.at[i]));
    if (*page->setup.changes || *page->setup.description)
        fputc('\n', out);
    if (*page->setup.changes)
        print_wrapped(out, 0, arena_format(&page->arena, "This is %s.", page->setup.heading));
    print_wrapped(out, 0, page->setup.description);
    for (Section *section = page->first; section; section = section->next) {
        if (section->audience == FOR_REPORT || (section->audience == FOR_DETAIL && !everything))
            continue;
        fputc('\n', out);
        if (!section->is_plain)
            print_wrapped(out, 0, section->title);
        grid_print(&section->table, out);
        if (section->note)
            print_wrapped(out, 0, section->note);
    }
    fputc('\n', out);
    print_wrapped(out, 0, page->provenance);
}

void page_free(Page *page) {
    for (Section *section = page->first; section; section = section->next) {
        arena_free(&section->table.arena);
        json_decref(section->chart);
    }
    arena_free(&page->arena);
}

void release_page(void *page) {
    page_free(page);
}
