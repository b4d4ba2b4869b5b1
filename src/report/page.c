#include "report/page.h"

#include "base/text.h"

#include <math.h>

Section *add_section(Page *page, const char *title, const char *align, Audience audience) {
    Section *section = arena_alloc(&page->arena, sizeof *section);
    *section = (Section){.title = title, .audience = audience, .table = {align}};
    *(page->last ? &page->last->next : &page->first) = section;
    return page->last = section;
}

void begin_chart(Section *section, const char *kind, const char *unit, const char *along) {
    section->chart = json_pack("{ss ss ss s[] s[]}", "kind", kind, "unit", unit, "along", along,
                               "labels", "series");
}

void add_chart_label(Section *section, const char *label) {
    json_array_append_new(json_object_get(section->chart, "labels"),
                          json_string(printable(&section->table.arena, label, 200)));
}

void add_chart_series(Section *section, const char *label) {
    json_array_append_new(json_object_get(section->chart, "series"),
                          json_pack("{ss s[]}", "label", label, "points"));
}

void add_chart_point(Section *section, int series, Interval value) {
    json_t *one = json_array_get(json_object_get(section->chart, "series"), (size_t)series);
    json_array_append_new(json_object_get(one, "points"),
                          isfinite(value.value + value.low + value.high)
                              ? json_pack("[fff]", value.value, value.low, value.high)
                              : json_null());
}

void add_chart_mark(Section *section, double value) {
    json_object_set_new(section->chart, "mark", json_real(value));
}

void print_page(FILE *out, Page *page, bool everything) {
    print_wrapped(out, 0, page->answer);
    for (Section *section = page->first; section; section = section->next) {
        if (section->audience == FOR_REPORT || (section->audience == FOR_DETAIL && !everything))
            continue;
        fputc('\n', out);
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
