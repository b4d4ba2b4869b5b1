// An answer as text, JSON, CSV, a web page or a scenario.
#include "api/answer.h"
#include "base/error.h"
#include "base/text.h"
#include "base/text_stream.h"
#include "report/csv.h"
#include "report/html.h"
#include "report/page_json.h"
#include "report/run_json.h"
#include "report/run_page.h"
#include "report/study_view.h"

#include <errno.h>

typedef enum { TEXT, ALL, JSON, CSV, HTML, PAGE, SCENARIO, BEST, FORMS } Form;
static const char *const form_names[FORMS] = {"text", "all",  "json",     "csv",
                                              "html", "page", "scenario", "best"};

void begin_json(void) {
    errno = 0;
}

static void put_json(FILE *out, const json_t *json) {
    if (errno == ENOMEM || json_dumpf(json, out, JSON_INDENT(1) | JSON_REAL_PRECISION(15)))
        out_of_memory();
    fputc('\n', out);
}

char *end_json(json_t *json) {
    RELEASE_AT_END(release_json, json);
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    put_json(text_stream_open(&stream), json);
    if (errno == ENOMEM)
        out_of_memory();
    return text_stream_take(&stream);
}

// It takes the JSON over.
static void put_compact(FILE *out, json_t *json) {
    RELEASE_AT_END(release_json, json);
    if (errno == ENOMEM || json_dumpf(json, out, JSON_COMPACT | JSON_REAL_PRECISION(6)))
        out_of_memory();
}

static void put_page(FILE *out, const DaybreakAnswer *answer, Form form, const char *title) {
    Page page = {0};
    RELEASE_AT_END(release_page, &page);
    if (answer->run)
        run_page(&page, answer->run, form == TEXT || form == ALL);
    else
        study_page(&page, &answer->study);
    if (title)
        page.title = printable(&page.arena, title, 200);
    if (form == HTML)
        write_html(out, &page, answer->kind, chart_library());
    else if (form == PAGE)
        put_compact(out, page_json(&page, answer->kind));
    else
        print_page(out, &page, form == ALL);
}

// Each of these is false for a form that its kind of answer lacks.

static bool put_run(FILE *out, Arena *arena, const DaybreakAnswer *answer, Form form) {
    if (form == JSON) {
        json_t *json = run_json(answer->run);
        RELEASE_AT_END(release_json, json);
        json_object_set_new(json, "file",
                            answer->file ? json_string(printable(arena, answer->file, 4096))
                                         : json_null());
        put_json(out, json);
    } else if (form == CSV) {
        print_run_csv(out, answer->run);
    } else if (form == SCENARIO) {
        fputs(answer->run->scenario, out);
    }
    return form != BEST;
}

static bool put_study(FILE *out, Arena *arena, const DaybreakAnswer *answer, Form form) {
    const Study *study = &answer->study;
    if (form == JSON) {
        print_study_json(out, study, answer->file);
    } else if (form == CSV) {
        print_study_csv(out, study);
    } else if (form == SCENARIO) {
        fputs(fact_text(study, "scenario"), out);
    } else if (*fact_text(study, "winner_note")) {
        fprintf(out, "# %s, %s\n%s", printable(arena, fact_text(study, "scenario_name"), 1000),
                printable(arena, fact_text(study, "winner_note"), 1000),
                fact_text(study, "winner"));
    } else {
        const char *changes = text_in(find_array(study, "/offers", "changes"), 1);
        const char *note = fact_text(study, "winner_note");
        note = *note ? note : arena_format(arena, "tuned: %s", *changes ? changes : "no change");
        fprintf(out, "# %s, %s\n%s", printable(arena, fact_text(study, "scenario_name"), 1000),
                printable(arena, note, 1000), fact_text(study, "winner"));
    }
    return form != BEST || *fact_text(study, "winner");
}

// The page of an answer that has no sections: its replay, or else its text.
static json_t *other_page(const DaybreakAnswer *answer, const char *title) {
    json_t *page = bare_page_json(answer->kind, title);
    RELEASE_IF_OUT_OF_MEMORY(release_json, page);
    if (answer->map)
        json_object_set_new(page, "replay", replay_json(answer->map, answer->story, title));
    else
        json_object_set_new(page, "text", json_string(answer->text));
    return page;
}

static void put_replay_file(FILE *out, const DaybreakAnswer *answer, const char *title) {
    json_t *replay = replay_json(answer->map, answer->story, title);
    RELEASE_AT_END(release_json, replay);
    write_replay_html(out, replay);
}

static bool put_other(FILE *out, Arena *arena, const DaybreakAnswer *answer, Form form,
                      const char *title) {
    title = printable(arena, title ? title : answer->map ? answer->map_title : answer->kind, 1000);
    if (form == JSON)
        put_json(out, answer->json);
    else if (form == TEXT || form == ALL)
        fputs(answer->text, out);
    else if (form == HTML && answer->map)
        put_replay_file(out, answer, title);
    else if (form == PAGE)
        put_compact(out, other_page(answer, title));
    else
        return false;
    return true;
}

static bool put_answer(FILE *out, Arena *arena, const DaybreakAnswer *answer, Form form,
                       const char *title) {
    if (answer->json)
        return put_other(out, arena, answer, form, title);
    if (form != TEXT && form != ALL && form != HTML && form != PAGE)
        return (answer->run ? put_run : put_study)(out, arena, answer, form);
    put_page(out, answer, form, title);
    return true;
}

char *daybreak_answer_render(const DaybreakAnswer *answer, const char *form_name, const char *title,
                             DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    int form = find_name(form_name, form_names, FORMS);
    if (form < 0) {
        fail(error, DAYBREAK_BAD_INPUT, "There is no form '%s'. %s",
             printable(&arena, form_name, 80), suggest_name(&arena, form_name, form_names, FORMS));
        return NULL;
    }
    TextStream stream = {0};
    RELEASE_AT_END(text_stream_release, &stream);
    begin_json();
    bool has_form = put_answer(text_stream_open(&stream), &arena, answer, (Form)form, title);
    if (errno == ENOMEM)
        out_of_memory();
    if (has_form)
        return text_stream_take(&stream);
    fail(error, DAYBREAK_BAD_INPUT, "This %s has no '%s' form.", answer->kind, form_names[form]);
    return NULL;
}
