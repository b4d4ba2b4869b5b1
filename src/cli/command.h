// A command is one file in commands/, which defines `const Command NAME_command`. The build lists
// them. This header is all that most of them need: how one is started (command.c), the options that
// they share (options.c), and their files and printing (files.c, print.c).
#pragma once

#include "base/error.h"
#include "engine/run.h"
#include "scenario/values.h"
#include "store/output.h"

#include <popt.h>

typedef struct {
    const char *name;
    int order; // in the help
    const char *summary;
    const char *arguments; // as the help shows them
    int least_arguments, most_arguments;
    const char *examples; // a line each
    const struct poptOption *options;
    // False, with the error filled in, on failure. `arguments` is NULL-terminated.
    bool (*run)(const char *const *arguments, DaybreakError *error);
} Command;

// NULL-terminated.
extern const Command *const commands[];

// The options that commands share, as they were typed. A command includes the tables it wants.
typedef struct {
    const char **changes;
    const char *seed, *trials, *precision, *first_trial, *threads, *isa, *output;
    int force, json;
} SharedOptions;
extern SharedOptions shared;

extern const struct poptOption change_options[], seed_options[], effort_options[],
    machine_options[], output_options[], json_options[], long_job_options[];

#define INCLUDE_OPTIONS(table)                                                                     \
    { NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)(table), 0, NULL, NULL }

// Parses the words, of which the first is the command's name, and runs it.
void start_command(Arena *arena, const Command *command, int count, const char **words,
                   DaybreakError *error);
// Whether it can be stopped, resumed and shared among ranks.
bool is_long_job(const Command *command);
// Visits each option of a table that was given, in the table's order. A flag's value is NULL.
typedef void OptionVisitor(void *context, const char *name, const char *value);
void each_typed_option(const struct poptOption *table, OptionVisitor *visit, void *context);

// The seed, effort and machine options.
bool read_run_options(DaybreakOptions *options, DaybreakError *error);
// Loads a scenario with --set applied, and prints its warnings.
DaybreakScenario *load_scenario(const char *name, DaybreakError *error);
// Begins the file that -o names, or else a fresh one after `name`.
bool begin_output(Output *output, const char *name, const char *extension, DaybreakError *error);
// False if `path`, which may be NULL, is a file that the command is to read.
bool spares_arguments(const char *path, const char *const *arguments, DaybreakError *error);
// Whether two paths name one file, which need not be there yet.
bool is_same_place(const char *a, const char *b);
// Prints it, and lets go of it.
void print_json(json_t *json);
// Prints a run as --json asks, with its warnings. `path` is its file.
void report_run(const DaybreakResult *result, const char *path, bool everything);
