// The program's commands. Those that the library answers come from its tables (ask.c). Each of the
// others is one file in commands/, which defines `const Command NAME_command`; the build lists
// them. This header is all that they need: how one is started (command.c), the options that they
// share (options.c), and their files and printing (files.c, print.c).
#pragma once

#include "api/answer.h"
#include "base/error.h"
#include "engine/run.h"
#include "scenario/values.h"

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
    // For one that the library answers, which all_commands fills in. A file of the same name need
    // give only its name, its further options and `run`.
    const struct Question *question;
    const struct poptOption *asked; // the options that go to the library
} Command;

enum { MAX_COMMANDS = 32 };

// Those in commands/, NULL-terminated.
extern const Command *const commands[];
// Those and the library's, ending in one with no name. The caller lets go of what was typed into
// them.
Command *all_commands(Arena *arena);
void forget_typed_options(const Command *all);

// The options that commands share, as they were typed. A command includes the tables it wants.
typedef struct {
    const char **changes;
    const char *threads, *isa, *output;
    int force, json, csv, everything;
} SharedOptions;
extern SharedOptions shared;

extern const struct poptOption change_options[], machine_options[], output_options[],
    json_options[], print_options[];

#define INCLUDE_OPTIONS(table)                                                                     \
    { NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)(table), 0, NULL, NULL }

// Parses the words, of which the first is the command's name, and runs it.
void start_command(Arena *arena, const Command *all, const Command *command, int count,
                   const char **words, DaybreakError *error);
// The one that is running.
extern const Command *running;
// Visits each option of a table that was given, in the table's order. A flag's value is NULL.
typedef void OptionVisitor(void *context, const char *name, const char *value);
void each_typed_option(const struct poptOption *table, OptionVisitor *visit, void *context);

// Those of a table that were given, as the library takes them.
void add_typed_options(Arena *arena, Texts *options, const struct poptOption *table);
// The machine options.
bool read_run_options(DaybreakOptions *options, DaybreakError *error);
// Loads a scenario, or standard input for "-", with --set applied, and prints its warnings.
DaybreakScenario *load_scenario(const char *name, DaybreakError *error);
// Begins the file that -o names, or else a fresh one after `name`.
bool begin_output(Output *output, const char *name, const char *extension, DaybreakError *error);
// False if `path`, which may be NULL, is a file that the command is to read.
bool spares_arguments(const char *path, const char *const *arguments, DaybreakError *error);
// Whether two paths name one file, which need not be there yet.
bool is_same_place(const char *a, const char *b);
// Writes one form of an answer into a begun output, and commits it.
bool write_answer(Output *output, const DaybreakAnswer *answer, const char *form, const char *title,
                  DaybreakError *error);
// Prints it, and lets go of it.
void print_json(json_t *json);
// False, with an error, if the options ask for two ways of printing.
bool check_print_options(DaybreakError *error);
// Prints it as the options ask, and then its notes on standard error.
bool print_answer(const DaybreakAnswer *answer, DaybreakError *error);
