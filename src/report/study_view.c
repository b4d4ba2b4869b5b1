#include "report/study_view.h"

#include "base/text.h"
#include "report/estimates.h"

#include <string.h>

const StudyView *const study_views[] = {&compare_view, &sweep_view,   &rank_view,  &tune_view,
                                        &price_view,   &balance_view, &build_view, &advise_view,
                                        &why_view,     NULL};

enum { KINDS = COUNT_OF(study_views) - 1 };

bool holds_study(const char *path) {
    const char *kinds[KINDS];
    for (int i = 0; i < KINDS; i++)
        kinds[i] = study_views[i]->kind->usage.name;
    return is_study_file(path, kinds, KINDS);
}

const StudyView *view_of(const Study *study) {
    int index = KINDS - 1;
    while (index && !same_name(study_views[index]->kind->usage.name, fact_text(study, "kind")))
        index--;
    return study_views[index];
}

void warn_of_unresolved(Page *page, const Study *study, Interval share, const char *where) {
    Arena *arena = &page->arena;
    if (share.value > 0)
        add_text(arena, &page->warnings,
                 arena_format(arena, "%s of the %s are unresolved%s.", format_share(arena, share),
                              fact_text(study, "trial_noun"), where));
}

void study_caveats(Page *page, const Study *study) {
    const char *heading = fact_text(study, "heading");
    page->setup =
        (Setup){*heading ? heading : fact_text(study, "scenario_name"), fact_text(study, "changes"),
                fact_text(study, "description"), fact_text(study, "illegal")};
    warn_of_illegal(page, "The scenario as it stands", page->setup.illegal);
    view_of(study)->warn(page, study);
}

void study_page(Page *page, const Study *study) {
    Arena *arena = &page->arena;
    const Array *files = find_array(study, "/scenarios", "text");
    study_caveats(page, study);
    page->title = arena_format(arena, "%s: %s", page->setup.heading, fact_text(study, "kind"));
    page->command = fact_text(study, "repeat");
    page->version = fact_text(study, "program_version");
    page->is_partial = study->is_partial;
    page->whole_scenario = fact_text(study, "scenario");
    page->file_count = files->axes[0].size;
    page->file_names = arena_alloc(arena, sizeof(char *) * (size_t)page->file_count);
    page->file_texts = arena_alloc(arena, sizeof(char *) * (size_t)page->file_count);
    for (int i = 0; i < page->file_count; i++) {
        page->file_names[i] = axis_label(arena, files->axes, i);
        page->file_texts[i] = text_in(files, i);
    }
    view_of(study)->page(page, study);
    page->provenance =
        arena_format(arena, "%s, with seed %lld.%s Digest %s.", page->provenance,
                     json_integer_value(json_object_get(study->facts, "seed")),
                     study->is_partial ? " It was stopped early: this result is partial." : "",
                     study_digest(arena, study));
}

void print_study_json(FILE *out, const Study *study, const char *path) {
    const StudyView *view = view_of(study);
    Page page = {0};
    RELEASE_AT_END(release_page, &page);
    study_caveats(&page, study);
    json_t *json = json_object();
    RELEASE_AT_END(release_json, json);
    copy_facts(json, study,
               (const char *[]){"kind", "game", "trials", "seed", "first_trial", "measure", NULL});
    json_object_set_new(json, "digest", json_string(study_digest(&page.arena, study)));
    json_object_set_new(json, "partial", json_boolean(study->is_partial));
    json_object_set_new(json, "file",
                        path ? json_string(printable(&page.arena, path, 4096)) : json_null());
    set_seed(json, (uint64_t)json_integer_value(json_object_get(study->facts, "seed")));
    set_caveats(json, &page);
    view->json(json, study);

    size_t digits = JSON_REAL_PRECISION(15);
    fputc('{', out);
    if (view->cell) {
        fputs("\n \"cells\": [", out);
        json_t *cell;
        for (int i = 0; (cell = view->cell(study, i)); i++) {
            fputs(i ? ",\n  " : "\n  ", out);
            json_dumpf(cell, out, digits);
            json_decref(cell);
        }
        fputs("\n ],", out);
    }
    json_dumpf(json, out, JSON_EMBED | JSON_INDENT(1) | digits);
    fputs("}\n", out);
}
