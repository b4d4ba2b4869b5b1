// How a command is used, and the options that it was given. The command line, the library and its
// bindings all work from these tables.
#pragma once

#include "daybreak/daybreak.h"
#include "study/texts.h"

typedef enum {
    OPTION_END, // closes a table
    OPTION_FLAG,
    OPTION_VALUE,
    OPTION_LIST,     // may be repeated
    OPTION_OPTIONAL, // its value may be left out
    OPTION_INCLUDE,  // the options of `table`, as if they were listed here
} OptionKind;

typedef struct Option {
    const char *name;
    OptionKind kind;
    const char *help, *placeholder;
    char letter;
    const struct Option *table;
} Option;

#define OPTIONS(...) ((const Option[]){__VA_ARGS__, {0}})
#define ALSO(other)                                                                                \
    { .kind = OPTION_INCLUDE, .table = (other) }

typedef struct {
    const char *name;
    int order; // in the help
    const char *summary;
    const char *arguments; // as the help shows them
    int most_scenarios;
    const char *examples;  // a line each
    const Option *options; // its own, which all decide what it finds
    const char *quicker;   // what to lower for a quicker answer, if not --trials
    const char *best;      // for a search, the help of --write
} Usage;

enum { MAX_OPTIONS = 48 }; // of one command

// Start with {0}, and declare its options.
typedef struct {
    int count;
    const Option *options[MAX_OPTIONS];
    Texts values[MAX_OPTIONS]; // a flag's is ""
} Given;

void declare_options(Given *given, const Option *table);
// Takes a NULL-terminated list of "NAME=VALUE" and "NAME", or NULL.
bool read_options(Arena *arena, Given *given, const char *const *texts, DaybreakError *error);

// These take the name of a declared option.
bool is_given(const Given *given, const char *name);
// The last value, or NULL if there is none.
const char *given_text(const Given *given, const char *name);
// All of them, NULL-terminated, or NULL.
const char **given_list(const Given *given, const char *name);
// Those of a table that were given, in its order, as "--NAME=VALUE" and "--NAME".
Texts given_words(Arena *arena, const Given *given, const Option *table);
