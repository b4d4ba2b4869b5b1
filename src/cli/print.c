// Results on standard output, as the options ask.
#include "base/text.h"
#include "cli/study.h"
#include "report/run_json.h"
#include "report/run_page.h"
#include "report/study_view.h"

#include <string.h>

void print_json(json_t *json) {
    json_dumpf(json, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(json);
}

void report_run(const DaybreakResult *result, const char *path, bool everything) {
    Arena arena = {0};
    path = printable(&arena, path, 4096);
    if (shared.json) {
        json_t *json = run_json(result);
        json_object_set_new(json, "file", json_string(path));
        print_json(json);
    } else {
        Page page = {0};
        run_page(&page, result, true);
        print_page(stdout, &page, everything);
        page_free(&page);
        printf("Result file: %s\n", path);
    }
    fflush(stdout);
    for (int i = 0; i < result->layout.outcome_count; i++) {
        DaybreakEstimate outcome = daybreak_result_outcome(result, i);
        if (outcome.total && !strcmp(outcome.name, "unresolved"))
            fprintf(stderr,
                    "warning: %s of the %s are unresolved. %s. To see one: daybreak replay %s "
                    "--where outcome=unresolved\n",
                    with_commas(&arena, (uint64_t)outcome.total), result->layout.trial_noun,
                    result->layout.outcomes[i].phrase, shell_word(&arena, path));
    }
    arena_free(&arena);
}

bool check_print_options(DaybreakError *error) {
    return !(shared.json && study_flags.csv) || fail(error, DAYBREAK_BAD_INPUT,
                                                     "--json and --csv both print the result. Keep "
                                                     "one; 'daybreak show' prints the other.");
}

void report_study(const Study *study, const char *path) {
    Page page = {0};
    if (shared.json) {
        print_study_json(stdout, study, path);
    } else if (study_flags.csv) {
        print_study_csv(stdout, study);
    } else {
        study_page(&page, study);
        print_page(stdout, &page, study_flags.everything);
        printf("Result file: %s\n", printable(&page.arena, path, 4096));
    }
    fflush(stdout);
    page_free(&page);
}
