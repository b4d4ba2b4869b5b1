#include "cli/ask.h"

#include "base/text.h"
#include "cli/progress.h"
#include "cli/ranks.h"

#include <stdlib.h>
#include <string.h>

static int no_file;
static char *best_path;

const struct poptOption job_command_options[] = {
    {"no-file", 0, POPT_ARG_NONE, &no_file, 0, "write no result file", NULL},
    INCLUDE_OPTIONS(change_options),
    INCLUDE_OPTIONS(print_options),
    POPT_TABLEEND};
const struct poptOption write_option = {"write", 0, POPT_ARG_STRING, &best_path, 0, NULL, "FILE"};

void forget_job_options(void) {
    free(best_path);
    best_path = NULL;
    no_file = 0;
}

bool read_typed_options(Arena *arena, Given *given, DaybreakError *error) {
    Texts options = {0};
    add_typed_options(arena, &options, running->asked);
    declare_question(given, running->question);
    return read_options(arena, given, options.at, error);
}

DaybreakAnswer *ask_about(const DaybreakScenario *scenario, Arena *arena, Texts options,
                          DaybreakError *error) {
    add_typed_options(arena, &options, running->asked);
    return daybreak_ask(running->name, (const DaybreakScenario *[]){scenario, NULL}, options.at,
                        NULL, NULL, error);
}

// Refuses a file that cannot be written, or must not be, before anything is played.
static bool check_files(const Given *given, const char *const *arguments, DaybreakError *error) {
    const char *path = given_text(given, "output");
    for (const char *const *name = CHOICES("output", "shard", "checkpoint-every"); no_file && *name;
         name++)
        if (is_given(given, *name))
            return fail(error, DAYBREAK_BAD_INPUT, "--%s needs a result file. Leave out --no-file.",
                        *name);
    if (best_path && path && is_same_place(best_path, path))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--write and -o name the same file. One is for the scenario and the other for "
                    "the result, so give each its own.");
    Output best = {0};
    RELEASE_AT_END(release_output, &best);
    return spares_arguments(path, arguments, error) &&
           spares_arguments(best_path, arguments, error) &&
           (!best_path || output_begin(&best, best_path, is_given(given, "force"), error));
}

static bool write_best(const DaybreakAnswer *answer, bool replace, DaybreakError *error) {
    if (!*fact_text(&answer->study, "winner"))
        return fail(error, DAYBREAK_FAILED, "Nothing can be offered, so --write wrote nothing.");
    Output output = {0};
    RELEASE_AT_END(release_output, &output);
    if (!output_begin(&output, best_path, replace, error) ||
        !write_answer(&output, answer, "best", NULL, error))
        return false;
    fprintf(stderr, "Scenario file: %s\n", printable(&output.arena, output.path, 4096));
    return true;
}

static const char *option_to_lower(const Given *given) {
    const char *own = running->question->usage->quicker, *trials = given_text(given, "trials");
    return own ? own : trials && !strcmp(trials, "1") ? NULL : "--trials";
}

static void play(const DaybreakScenario *const *scenarios, const char *const *arguments,
                 const char *const *options, const Given *given, DaybreakError *error) {
    Progress progress = progress_begin(option_to_lower(given));
    DaybreakAnswer *answer =
        ask(&(Request){running->name, scenarios, options, progress_update, &progress, ranks_team(),
                       threads_for_rank(), ranks_allow_threads() ? 0 : 1, !no_file, arguments,
                       shared.changes},
            error);
    progress_end(&progress);
    if (answer && print_answer(answer, error) && best_path && answer->study.facts)
        write_best(answer, is_given(given, "force"), error);
    daybreak_answer_free(answer);
}

bool run_job(const char *const *arguments, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Texts options = {0};
    Given given = {0};
    add_typed_options(&arena, &options, running->asked);
    if (!read_typed_options(&arena, &given, error) || !check_print_options(error) ||
        !check_files(&given, arguments, error))
        return false;
    DaybreakScenario *scenarios[MAX_STUDY_SCENARIOS + 1] = {0};
    for (int i = 0; arguments[i]; i++)
        scenarios[i] = load_scenario(arguments[i], error);
    if (!error->status)
        play((const DaybreakScenario *const *)scenarios, arguments, options.at, &given, error);
    for (int i = 0; arguments[i]; i++)
        daybreak_scenario_free(scenarios[i]);
    return !error->status;
}
