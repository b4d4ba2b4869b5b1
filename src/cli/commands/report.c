#include "base/text.h"
#include "cli/command.h"
#include "report/html.h"
#include "report/run_page.h"
#include "report/study_view.h"
#include "store/text_file.h"

static const char *title;

static void put_page(FILE *out, const void *page) {
    write_html(out, page, chart_library);
}

static void say_where(const char *path) {
    if (shared.json)
        print_json(json_pack("{ss}", "file", path));
    else
        printf("Report: %s\n", path);
}

static void save_page(Page *page, const char *source, DaybreakError *error) {
    Output output = {0};
    if (title)
        page->title = printable(&page->arena, title, 200);
    if (shared.output && h5_is_hdf5(shared.output))
        fail(error, DAYBREAK_BAD_INPUT,
             "'%s' is a result file, which a report must not replace. Give -o a name that ends in "
             ".html.",
             printable(&page->arena, shared.output, 1000));
    else if (begin_output(&output, source, "html", error) &&
             write_text_file(&output, put_page, page, error))
        say_where(printable(&page->arena, output.path, 4096));
    if (!error->status && !*chart_library)
        fputs("warning: this Daybreak was built without Chart.js, so the report has tables in "
              "place of charts.\n",
              stderr);
    output_end(&output);
}

static bool report(const char *const *arguments, DaybreakError *error) {
    Page page = {0};
    Study study = {0};
    DaybreakResult *result = NULL;
    if (!holds_study(arguments[0]))
        result = daybreak_result_open(arguments[0], error);
    else if (read_study(arguments[0], &study, error))
        study_page(&page, &study);
    if (result)
        run_page(&page, result, false);
    if (!error->status)
        save_page(&page, arguments[0], error);
    page_free(&page);
    study_free(&study);
    daybreak_result_free(result);
    return !error->status;
}

const Command report_command = {
    "report",
    50,
    "Turn a stored run or study into one web page, which works offline",
    "RESULT.h5",
    1,
    1,
    "daybreak report results/dog-soldiers.h5 -o night.html\n"
    "daybreak report results/dog-soldiers-rank.h5 --title 'What keeps the squad alive'",
    (const struct poptOption[]){{"title", 0, POPT_ARG_STRING, &title, 0,
                                 "the heading (default: the scenario's name)", "TEXT"},
                                INCLUDE_OPTIONS(output_options),
                                INCLUDE_OPTIONS(json_options),
                                POPT_TABLEEND},
    report,
};
