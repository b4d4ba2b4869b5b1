#include "cli/study.h"

#include "base/text.h"

#include <string.h>

StudyOptions study_flags;

const struct poptOption vary_options[] = {
    {"vary", 0, POPT_ARG_ARGV, &study_flags.varied.apart, 0,
     "values to try: 3..6, 0..1:0.25 or a,b, or all if none are given. A * in the path is each "
     "entry there. May be repeated",
     "PATH=VALUES"},
    {"vary-together", 0, POPT_ARG_ARGV, &study_flags.varied.together, 0,
     "the same, but all that a * or a list of paths names take one value", "PATHS=VALUES"},
    POPT_TABLEEND};
const struct poptOption measure_options[] = {
    {"outcome", 0, POPT_ARG_STRING, &study_flags.measure, 0,
     "the outcome or metric to answer about (default: the first outcome)", "NAME"},
    POPT_TABLEEND};
const struct poptOption print_options[] = {
    {"all", 0, POPT_ARG_NONE, &study_flags.everything, 0,
     "print every table, not just the main ones", NULL},
    {"csv", 0, POPT_ARG_NONE, &study_flags.csv, 0, "print comma-separated values", NULL},
    INCLUDE_OPTIONS(json_options),
    POPT_TABLEEND};
const struct poptOption study_options[] = {
    INCLUDE_OPTIONS(change_options),   INCLUDE_OPTIONS(effort_options),
    INCLUDE_OPTIONS(seed_options),     INCLUDE_OPTIONS(machine_options),
    INCLUDE_OPTIONS(output_options),   INCLUDE_OPTIONS(print_options),
    INCLUDE_OPTIONS(long_job_options), POPT_TABLEEND};

typedef struct {
    Arena *arena;
    Texts words;
} CommandLine;

static void add_option(void *context, const char *name, const char *value) {
    CommandLine *line = context;
    Arena *arena = line->arena;
    add_text(arena, &line->words, arena_format(arena, "--%s", name));
    if (value)
        add_text(arena, &line->words, shell_word(arena, printable(arena, value, 1 << 20)));
}

// The scenarios as files, with --set already applied, and a command that repeats the study on them.
static void add_recipe(Study *study, const StudyCommand *command,
                       const DaybreakScenario *const *scenarios, int count) {
    Arena *arena = &study->arena;
    Texts names = {0};
    CommandLine line = {arena};
    for (int i = 0; i < count; i++)
        add_text(arena, &names,
                 i ? arena_format(arena, "scenario-%d.yaml", i + 1) : "scenario.yaml");
    Array *files = add_array(study, "/scenarios/text", "The scenarios as they were written",
                             OF_TEXTS, &(Axis){"file", count, names.at}, 1);
    for (int i = 0; i < count; i++)
        files->texts[i] = scenario_as_written(arena, scenarios[i]);
    add_text(arena, &line.words,
             arena_format(arena, "daybreak %s %s", command->name, join_texts(arena, names, " ")));
    each_typed_option(command->options, add_option, &line);
    each_typed_option(effort_options, add_option, &line);
    each_typed_option(seed_options, add_option, &line);
    add_facts(study, "{ss}", "repeat", join_texts(arena, line.words, " "));
}

// "dog-soldiers-sweep", for a fresh file's name.
static const char *file_name(Arena *arena, const char *scenario, const char *kind) {
    const char *slash = strrchr(scenario, '/'), *base = slash ? slash + 1 : scenario,
               *dot = strrchr(base, '.');
    return arena_format(arena, "%.*s-%s.h5", dot && dot > base ? (int)(dot - base) : 200, base,
                        kind);
}

bool run_study(const StudyCommand *command, const char *const *arguments, DaybreakError *error) {
    const DaybreakScenario *scenarios[MAX_STUDY_SCENARIOS];
    int count = 0;
    do
        scenarios[count] = load_scenario(arguments[count], error);
    while (arguments[++count]);
    if (command->sets_own_effort && shared.precision)
        fail(error, DAYBREAK_BAD_INPUT, "%s does not stop by --precision. Give --trials.",
             command->name);
    Study study = {0};
    Work work = {0};
    H5File file;
    if (!error->status && check_print_options(error) &&
        work_begin(&work, file_name(&study.arena, arguments[0], command->name), error) &&
        command->play(&work.runner, scenarios, count, &study, error) &&
        work_create(&work, &file, command->name, error)) {
        add_recipe(&study, command, scenarios, count);
        write_study(&file, &study);
        report_study(&study, work_commit(&work, &file, error) ? work.output.path : "(not written)");
        if (command->finish)
            command->finish(&study, error);
    }
    bool succeeded = work_end(&work, error);
    study_free(&study);
    for (int i = 0; i < count; i++)
        daybreak_scenario_free((DaybreakScenario *)scenarios[i]);
    return succeeded;
}
