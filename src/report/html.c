#include "report/html.h"

#include <stdlib.h>
#include <string.h>

enum { WIDE_CHART_ROWS = 9, WIDE_LABEL = 28, WIDE_TABLE_COLUMNS = 6 };

void put_escaped(FILE *out, const char *text) {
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

static void put_chart(FILE *out, const Section *section) {
    char *data = allocated(json_dumps(section->chart, JSON_COMPACT | JSON_REAL_PRECISION(6)));
    RELEASE_AT_END(free, data);
    fputs("<figure data-chart=\"", out);
    put_escaped(out, data);
    fputs("\"></figure>\n", out);
}

// Small charts go two abreast on a wide screen.
static bool is_wide(const Section *section) {
    if (section->heat.values || section->folds_table)
        return false;
    return !section->chart || section->table.widths[0] > WIDE_LABEL ||
           section->table.widths[WIDE_TABLE_COLUMNS - 2] ||
           json_array_size(json_object_get(section->chart, "labels")) > WIDE_CHART_ROWS;
}

static void put_section(FILE *out, const Section *section, bool has_charts) {
    bool draws = has_charts && section->chart;
    bool folds = section->audience == FOR_DETAIL || (draws && section->folds_table);
    fputs(is_wide(section) || section->heat.columns.labels ? "<section class=wide>\n"
                                                           : "<section>\n",
          out);
    put_element(out, "h2", "", section->title);
    if (draws)
        put_chart(out, section);
    if (section->heat.values) {
        put_heat_map(out, &section->heat);
    } else {
        fputs(folds ? "<details><summary>The numbers</summary>\n" : "", out);
        put_table(out, &section->table);
        fputs(folds ? "</details>\n" : "", out);
    }
    if (section->note)
        put_element(out, "p", " class=note", section->note);
    fputs("</section>\n", out);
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

void write_html(FILE *out, const Page *page, const char *library) {
    fputs("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
          "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
          "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n",
          out);
    put_element(out, "title", "", page->title);
    fprintf(out, "<style>\n%s</style>\n<header>\n", report_style);
    put_element(out, "h1", "", page->title);
    put_element(out, "p", " id=answer", page->answer);
    if (page->is_partial)
        fputs("<p class=warning>This was stopped early, so the result is partial.</p>\n", out);
    for (int i = 0; i < page->warnings.count; i++)
        put_element(out, "p", " class=warning", page->warnings.at[i]);
    if (page->setup.description && *page->setup.description)
        put_element(out, "p", " class=setup", page->setup.description);
    if (page->setup.changes && *page->setup.changes) {
        fputs("<details><summary>What was changed</summary>\n", out);
        put_element(out, "pre", "", page->setup.changes);
        fputs("</details>\n", out);
    }
    fputs(*library ? "<p class=note>Whiskers, bands and ranges are 95% intervals.</p>\n"
                     "<noscript><p class=warning>The charts need JavaScript. The tables have the "
                     "same numbers.</p></noscript>\n"
                   : "<p class=warning>This Daybreak was built without Chart.js, so there are "
                     "tables in place of charts.</p>\n",
          out);
    fputs("</header>\n<main>\n", out);
    for (const Section *section = page->first; section; section = section->next)
        put_section(out, section, *library);
    fputs("</main>\n", out);
    put_recipe(out, page);
    if (*library)
        fprintf(out, "<script>\n%s</script>\n<script>\n%s</script>\n", library, report_script);
    fputs("</html>\n", out);
}
