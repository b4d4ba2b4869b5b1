#include "base/text.h"
#include "cli/command.h"
#include "report/html.h"

static const char *title;

static void say_where(const char *path) {
    if (shared.json)
        print_json(json_pack("{ss}", "file", path));
    else
        printf("Report: %s\n", path);
}

static void save_page(const DaybreakAnswer *answer, DaybreakError *error) {
    Output output = {0};
    RELEASE_AT_END(release_output, &output);
    if (shared.output && h5_is_hdf5(shared.output))
        fail(error, DAYBREAK_BAD_INPUT,
             "'%s' is a result file, which a report must not replace. Give -o a name that ends in "
             ".html.",
             printable(&output.arena, shared.output, 1000));
    else if (begin_output(&output, answer->file, "html", error) &&
             write_answer(&output, answer, "html", title, error))
        say_where(printable(&output.arena, output.path, 4096));
    if (!error->status && !*chart_library())
        fputs("warning: this Daybreak was built without Chart.js, so the report has tables in "
              "place of some charts.\n",
              stderr);
}

static bool report(const char *const *arguments, DaybreakError *error) {
    DaybreakAnswer *answer = daybreak_answer_open(arguments[0], error);
    if (answer)
        save_page(answer, error);
    daybreak_answer_free(answer);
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
