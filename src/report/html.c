#include "report/html.h"

#include "report/page_json.h"
#include "report/web_files.h"

#include <stdlib.h>
#include <string.h>

const char *chart_library(void) {
    return web_file_text(report_files, "chart.min.js");
}

static void put_escaped(FILE *out, const char *text) {
    for (; *text; text++)
        if (strchr("&<>\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
}

static void put_element(FILE *out, const char *tag, const char *attributes, const char *text) {
    fprintf(out, "<%s%s>", tag, attributes);
    put_escaped(out, text);
    fprintf(out, "</%s>\n", tag);
}

static void put_table(FILE *out, const Grid *table) {
    fputs("<div class=scroll><table>\n", out);
    int row = -1;
    for (const GridCell *cell = table->first; cell; cell = cell->next) {
        row += !cell->column;
        if (!cell->column)
            fputs(row == 0 ? "<thead><tr>" : row == 1 ? "<tbody><tr>" : "<tr>", out);
        put_element(out, row ? "td" : "th",
                    grid_aligns_left(table, cell->column) ? "" : " class=number", cell->text);
    }
    fputs("</table></div>\n", out);
}

// For readers that run no scripts, such as a mail's preview.
static void put_plain_page(FILE *out, const Page *page) {
    fputs("<noscript><div class=db-page>\n", out);
    put_element(out, "h1", "", page->title);
    put_element(out, "p", " class=answer id=answer", page->answer);
    if (page->is_partial)
        fputs("<p class=warning>This was stopped early, so the result is partial.</p>\n", out);
    for (int i = 0; i < page->warnings.count; i++)
        put_element(out, "p", " class=warning", page->warnings.at[i]);
    put_element(out, "p", " class=setup", page->setup.description);
    put_element(out, "p", " class=setup", page->setup.changes);
    fputs("<p class=note>The charts need JavaScript. Here are the tables.</p>\n", out);
    for (const Section *section = page->first; section; section = section->next) {
        if (!section->table.first)
            continue;
        put_element(out, "h2", "", section->title);
        put_table(out, &section->table);
        put_element(out, "p", " class=note", section->note ? section->note : "");
    }
    fputs("</div></noscript>\n", out);
}

static void put_recipe(FILE *out, const Page *page) {
    fputs("<footer>\n<h2>To repeat it</h2>\n", out);
    put_element(out, "p", "", page->provenance);
    for (int i = 0; i < page->file_count; i++) {
        put_element(out, "h3", "", page->file_names[i]);
        put_element(out, "pre", " class=file", page->file_texts[i]);
    }
    if (page->whole_scenario) {
        fputs("<details><summary>scenario.yaml with every default</summary>\n", out);
        put_element(out, "pre", " class=file", page->whole_scenario);
        fputs("</details>\n", out);
    }
    fputs("<h3>With Daybreak ", out);
    put_escaped(out, page->version);
    fputs("</h3>\n", out);
    put_element(out, "pre", " id=command", page->command);
    fputs("</footer>\n", out);
}

static void put_head(FILE *out, const char *title) {
    fputs("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
          "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
          "script-src 'unsafe-inline' data:; style-src 'unsafe-inline'\">\n",
          out);
    put_element(out, "title", "", title);
    for (const WebFile *file = report_files; file->name; file++)
        if (strstr(file->name, ".css"))
            fprintf(out, "<style>\n%s</style>\n", file->text);
}

static void put_data(FILE *out, const json_t *json) {
    char *data = allocated(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(6)));
    fputs("<script id=\"data\" type=\"application/json\">", out);
    for (const char *at = data; *at; at++) // so that no name can end the script
        if (*at == '<')
            fputs("\\u003c", out);
        else
            fputc(*at, out);
    fputs("</script>\n", out);
    free(data);
}

// A module goes into the import map as a data: address. From there nothing can be imported by a
// relative path, so "./NAME" becomes "NAME", which the map has.
static void put_module(FILE *out, const WebFile *file) {
    static const char relative[] = "from \"./";
    fprintf(out, "\"%s\": \"data:text/javascript;charset=utf-8,", file->name);
    for (const char *at = file->text; *at; at++)
        if (!strncmp(at, relative, strlen(relative))) {
            fputs("from %22", out);
            at += strlen(relative) - 1;
        } else {
            fprintf(out, strchr("\n\"#%<?\\", *at) ? "%%%02X" : "%c", *at);
        }
    fputc('"', out);
}

static void put_modules(FILE *out) {
    const char *between = "<script type=importmap>{\"imports\": {\n";
    for (const WebFile *file = report_files; file->name; file++)
        if (!strcmp(strchr(file->name, '.'), ".js")) {
            fputs(between, out);
            put_module(out, file);
            between = ",\n";
        }
    fputs("\n}}</script>\n<script type=module>import \"file.js\";</script>\n</html>\n", out);
}

void write_html(FILE *out, const Page *page, const char *kind, const char *library) {
    json_t *json = page_json(page, kind);
    RELEASE_AT_END(release_json, json);
    json_object_del(json, "recipe");
    put_head(out, page->title);
    fputs("<body class=db-report>\n", out);
    put_plain_page(out, page);
    if (!*library)
        fputs("<p>This Daybreak was built without Chart.js, so there are tables in place of some "
              "charts.</p>\n",
              out);
    fputs("<main></main>\n", out);
    put_recipe(out, page);
    put_data(out, json);
    fprintf(out, "<script>\n%s</script>\n", library);
    put_modules(out);
}

void write_replay_html(FILE *out, const json_t *replay) {
    const char *title = json_string_value(json_object_get(replay, "title"));
    put_head(out, title ? title : "");
    fputs("<body class=db-replay-file>\n", out);
    put_element(out, "h1", "", title ? title : "");
    fputs("<noscript>This page needs JavaScript. Without --html, replay tells the same trial as "
          "text.</noscript>\n<main></main>\n",
          out);
    put_data(out, replay);
    put_modules(out);
}
