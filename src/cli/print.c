// Answers on standard output, as the options ask.
#include "base/text.h"
#include "cli/command.h"
#include "report/run_page.h"
#include "report/study_view.h"

#include <stdlib.h>
#include <unistd.h>

void print_json(json_t *json) {
    json_dumpf(json, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(json);
}

bool check_print_options(DaybreakError *error) {
    return !(shared.json && shared.csv) || fail(error, DAYBREAK_BAD_INPUT,
                                                "--json and --csv both print the result. Keep one; "
                                                "'daybreak show' prints the other.");
}

// For whoever would miss them in JSON or CSV, or in text that goes to a file.
static void print_warnings(const DaybreakAnswer *answer) {
    Page page = {0};
    RELEASE_AT_END(release_page, &page);
    if (answer->run)
        run_caveats(&page, answer->run);
    else if (answer->study.facts)
        study_caveats(&page, &answer->study);
    for (int i = 0; i < page.warnings.count; i++)
        fprintf(stderr, "warning: %s\n", printable(&page.arena, page.warnings.at[i], 10000));
}

static void print_how_to_see_unresolved(Arena *arena, const DaybreakAnswer *answer) {
    const Layout *layout = &answer->run->layout;
    for (int i = 0; i < layout->outcome_count; i++) {
        DaybreakEstimate outcome = daybreak_result_outcome(answer->run, i);
        if (outcome.total && layout->outcomes[i].score == NOT_ENDED)
            fprintf(
                stderr,
                "To see one of the %s that are unresolved: daybreak replay %s --where outcome=%s\n",
                layout->trial_noun, shell_word(arena, printable(arena, answer->file, 4096)),
                shell_word(arena, outcome.name));
    }
}

bool print_answer(const DaybreakAnswer *answer, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    bool is_csv = shared.csv && !answer->json, is_text = !shared.json && !is_csv;
    const char *form = shared.json ? "json" : is_csv ? "csv" : shared.everything ? "all" : "text";
    char *text = daybreak_answer_render(answer, form, NULL, error);
    if (!text)
        return false;
    fputs(text, stdout);
    free(text);
    if (is_text && answer->file)
        printf("Result file: %s\n", printable(&arena, answer->file, 4096));
    fflush(stdout);
    if (!is_text || !isatty(STDOUT_FILENO))
        print_warnings(answer);
    if (answer->run && answer->file)
        print_how_to_see_unresolved(&arena, answer);
    for (int i = 0; i < answer->notes.count; i++)
        fprintf(stderr, "%s\n", answer->notes.at[i]);
    return true;
}
