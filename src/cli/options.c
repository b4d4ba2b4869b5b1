// What the commands share.
#include "base/text.h"
#include "cli/command.h"
#include "cli/ranks.h"
#include "cli/recipe.h"
#include "engine/threads.h"
#include "report/run_json.h"
#include "report/run_text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

SharedOptions shared;

const struct poptOption change_options[] = {{"set", 0, POPT_ARG_ARGV, &shared.changes, 0,
                                             "change one setting; may be repeated", "PATH=VALUE"},
                                            POPT_TABLEEND};
const struct poptOption seed_options[] = {
    {"seed", 0, POPT_ARG_STRING, &shared.seed, 0, "which dice to roll (default 1)", "S"},
    POPT_TABLEEND};
const struct poptOption effort_options[] = {
    {"trials", 'n', POPT_ARG_STRING, &shared.trials, 0, "how many to play, such as 50000 or 1e7",
     "N"},
    {"precision", 0, POPT_ARG_STRING, &shared.precision, 0,
     "stop once each outcome's 95% half-width is at most P; --trials is then a ceiling", "P"},
    {"first-trial", 0, POPT_ARG_STRING, &shared.first_trial, 0,
     "the first trial's number (default 0)", "N"},
    POPT_TABLEEND};
const struct poptOption machine_options[] = {
    {"threads", 0, POPT_ARG_STRING, &shared.threads, 0, "how many (default: every core allowed)",
     "T"},
    {"isa", 0, POPT_ARG_STRING, &shared.isa, 0,
     "scalar, sse4, avx2, avx512 or neon (default: the fastest here)", "NAME"},
    POPT_TABLEEND};
const struct poptOption output_options[] = {
    {"output", 'o', POPT_ARG_STRING, &shared.output, 0,
     "the file to write (default: a fresh name in results/)", "FILE"},
    {"force", 0, POPT_ARG_NONE, &shared.force, 0, "replace that file if it exists", NULL},
    POPT_TABLEEND};
const struct poptOption json_options[] = {
    {"json", 0, POPT_ARG_NONE, &shared.json, 0, "print JSON", NULL}, POPT_TABLEEND};

bool includes_options(const struct poptOption *table, const struct poptOption *other) {
    for (const struct poptOption *option = table; option->longName || option->arg; option++)
        if ((option->argInfo & POPT_ARG_MASK) == POPT_ARG_INCLUDE_TABLE &&
            includes_options(option->arg, other))
            return true;
    return table == other;
}

// An option whose value may be left out starts as "", and is NULL when typed bare.
static bool is_typed(const struct poptOption *option) {
    const char *text = *(char **)option->arg;
    return option->argInfo & POPT_ARGFLAG_OPTIONAL ? !text || *text : text != NULL;
}

void each_typed_option(const struct poptOption *table, OptionVisitor *visit, void *context) {
    for (const struct poptOption *option = table; option->longName || option->arg; option++) {
        unsigned type = option->argInfo & POPT_ARG_MASK;
        if (type == POPT_ARG_INCLUDE_TABLE)
            each_typed_option(option->arg, visit, context);
        else if (type == POPT_ARG_NONE && *(int *)option->arg)
            visit(context, option->longName, NULL);
        else if (type == POPT_ARG_STRING && is_typed(option))
            visit(context, option->longName, *(char **)option->arg);
        else if (type == POPT_ARG_ARGV)
            for (char **value = *(char ***)option->arg; value && *value; value++)
                visit(context, option->longName, *value);
    }
}

bool refuse_value(const char *option, const char *text, const char *fix, DaybreakError *error) {
    Arena arena = {0};
    fail(error, DAYBREAK_BAD_INPUT, "%s cannot be '%s'. %sGive %s.", option,
         printable(&arena, text, 80), typing_advice(text), fix);
    arena_free(&arena);
    return false;
}

bool read_count(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *count, DaybreakError *error) {
    if (!text)
        return true;
    double number;
    bool is_whole =
        parse_number(text, &number) && number >= 0 && number == floor(number) && number < 1e19;
    if (is_whole)
        *count = text[strspn(text, "0123456789")] ? (uint64_t)number : strtoull(text, NULL, 10);
    if (is_whole && *count >= least && *count <= most)
        return true;
    char fix[100];
    snprintf(fix, sizeof fix, "a whole number from %" PRIu64 " to %" PRIu64, least, most);
    return refuse_value(option, text, fix, error);
}

bool read_share(const char *option, const char *text, double *share, DaybreakError *error) {
    if (!text)
        return true;
    char number[64];
    size_t length = strlen(text);
    bool is_percent = length && text[length - 1] == '%';
    snprintf(number, sizeof number, "%.*s", (int)length - is_percent, text);
    if (parse_number(number, share) && (*share /= is_percent ? 100 : 1) > 0 && *share < 1)
        return true;
    return refuse_value(option, text, "a share between 0 and 1, such as 0.005 or 0.5%", error);
}

bool read_run_options(DaybreakOptions *options, DaybreakError *error) {
    *options = default_options();
    uint64_t threads = (uint64_t)threads_for_rank();
    read_count("--seed", shared.seed, 0, INT64_MAX, &options->players.seed, error);
    read_count("--trials", shared.trials, 1, MAX_TRIALS, &options->trials, error);
    read_count("--first-trial", shared.first_trial, 0, MAX_TRIALS - 1, &options->first_trial,
               error);
    read_count("--threads", shared.threads, 1, MAX_THREADS, &threads, error);
    read_share("--precision", shared.precision, &options->precision, error);
    if (shared.isa)
        daybreak_options_set_isa(options, shared.isa, error);
    options->players.threads = (int)threads;
    return error->status == DAYBREAK_OK;
}

DaybreakScenario *load_scenario(const char *name, DaybreakError *error) {
    DaybreakScenario *scenario = is_running_recipe()
                                     ? next_recipe_scenario(error)
                                     : daybreak_scenario_load(name, shared.changes, error);
    if (scenario)
        recipe_note_scenario(scenario);
    if (scenario && !is_later_rank())
        fputs(daybreak_scenario_warnings(scenario), stderr);
    return scenario;
}

bool begin_output(Output *output, const char *name, const char *extension, DaybreakError *error) {
    return shared.output ? output_begin(output, shared.output, shared.force, error)
                         : output_begin_fresh(output, name, extension, error);
}

bool spares_arguments(const char *path, const char *const *arguments, DaybreakError *error) {
    struct stat output, input;
    for (bool exists = path && !stat(path, &output); exists && *arguments; arguments++)
        if (!stat(*arguments, &input) && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return fail(error, DAYBREAK_BAD_INPUT,
                        "The file to write is also one to read, which it must not replace. Give it "
                        "another name.");
    return true;
}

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
        print_run(stdout, result, everything);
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
