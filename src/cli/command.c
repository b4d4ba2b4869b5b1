#include "cli/command.h"

#include "api/question.h"
#include "base/text.h"
#include "cli/progress.h"
#include "cli/ranks.h"
#include "study/texts.h"

#include <string.h>

const Command *running;

typedef struct {
    int count;
    const struct poptOption *at[MAX_OPTIONS];
} OptionList;

static unsigned type_of(const struct poptOption *option) {
    return option->argInfo & POPT_ARG_MASK;
}

static void add_options(OptionList *list, const struct poptOption *option) {
    for (; option->longName || option->arg; option++)
        if (type_of(option) == POPT_ARG_INCLUDE_TABLE)
            add_options(list, option->arg);
        else if (list->count < MAX_OPTIONS)
            list->at[list->count++] = option;
}

// A table's options in order, with those of the tables that it includes.
static OptionList options_in(const struct poptOption *table) {
    OptionList list = {0};
    add_options(&list, table);
    return list;
}

static bool has_option(const Command *command, const char *name) {
    OptionList list = options_in(command->options);
    for (int i = 0; i < list.count; i++)
        if (same_name(list.at[i]->longName, name))
            return true;
    return false;
}

// An option whose value may be left out starts as "", and is NULL when typed bare.
static bool is_typed(const struct poptOption *option) {
    const char *text = *(char **)option->arg;
    return option->argInfo & POPT_ARGFLAG_OPTIONAL ? !text || *text : text != NULL;
}

void each_typed_option(const struct poptOption *table, OptionVisitor *visit, void *context) {
    OptionList list = options_in(table);
    for (int i = 0; i < list.count; i++) {
        const struct poptOption *option = list.at[i];
        if (type_of(option) == POPT_ARG_NONE && *(int *)option->arg)
            visit(context, option->longName, NULL);
        else if (type_of(option) == POPT_ARG_STRING && is_typed(option))
            visit(context, option->longName, *(char **)option->arg);
        else if (type_of(option) == POPT_ARG_ARGV)
            for (char **value = *(char ***)option->arg; value && *value; value++)
                visit(context, option->longName, *value);
    }
}

typedef struct {
    Arena *arena;
    Texts *texts;
} Gathering;

static void gather_option(void *context, const char *name, const char *value) {
    Gathering *gathering = context;
    add_text(gathering->arena, gathering->texts,
             value ? arena_format(gathering->arena, "%s=%s", name, value) : name);
}

void add_typed_options(Arena *arena, Texts *options, const struct poptOption *table) {
    each_typed_option(table, gather_option, &(Gathering){arena, options});
}

static void print_help(const Command *command, poptContext context) {
    printf("%s.\n\n", command->summary);
    poptPrintHelp(context, stdout, 0);
    printf("\nExamples:\n");
    for (const char *line = command->examples; *line;) {
        int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] != '\0');
    }
}

// A slip of one letter is likelier than another command's option, and that than a longer slip.
static const char *suggest_option(Arena *arena, const Command *all, const struct poptOption *table,
                                  const char *name) {
    OptionList list = options_in(table);
    Texts own = {0}, others = {0};
    bool is_slip = false;
    for (int i = 0; i < list.count; i++) {
        add_text(arena, &own, arena_format(arena, "--%s", list.at[i]->longName));
        is_slip |= name_distance(name, own.at[i]) <= 1;
    }
    for (const Command *command = all; command->name; command++)
        if (has_option(command, name))
            add_text(arena, &others, command->name);
    return is_slip || !others.count
               ? suggest_name(arena, name, own.at, own.count)
               : arena_format(arena, "It is for: %s.", join_texts(arena, others, ", "));
}

static void refuse_option(Arena *arena, const Command *all, const struct poptOption *table,
                          const char *typed, int code, DaybreakError *error) {
    const char *name = arena_format(arena, "%.*s", (int)strcspn(typed, "="), typed);
    fail(error, DAYBREAK_BAD_INPUT, "%s: %s. %s", printable(arena, name, 80), poptStrerror(code),
         code == POPT_ERROR_BADOPT ? suggest_option(arena, all, table, name) : "See --help.");
}

// An option whose value may be left out takes an argument that follows it.
static const char *say_too_few(Arena *arena, const struct poptOption *table) {
    OptionList list = options_in(table);
    for (int i = 0; i < list.count; i++) {
        const struct poptOption *option = list.at[i];
        const char *value = option->argInfo & POPT_ARGFLAG_OPTIONAL ? *(char **)option->arg : NULL;
        if (value && *value)
            return arena_format(
                arena, "Too few arguments: --%s took '%s' as its %s. Put the arguments first.",
                option->longName, printable(arena, value, 80), option->argDescrip);
    }
    return "Too few arguments.";
}

// A command that cannot share its work runs on the first rank alone.
static void run_on_ranks(const Command *command, const char *const *arguments,
                         DaybreakError *error) {
    if (command->question && command->question->is_long_job) {
        catch_stop_signals();
        if (!join_ranks(error))
            return;
    } else if (is_later_rank()) {
        return;
    }
    running = command;
    if (!command->run(arguments, error) && !error->status)
        error->status = DAYBREAK_FAILED;
}

void start_command(Arena *arena, const Command *all, const Command *command, int count,
                   const char **words, DaybreakError *error) {
    int wants_help = 0, code, given = 0;
    const struct poptOption help[] = {
        {"help", 'h', POPT_ARG_NONE, &wants_help, 0, "show this help", NULL}, POPT_TABLEEND};
    const struct poptOption options[] = {INCLUDE_OPTIONS(command->options), INCLUDE_OPTIONS(help),
                                         POPT_TABLEEND};
    words[0] = arena_format(arena, "daybreak %s", command->name);
    poptContext context = poptGetContext(NULL, count, words, options, POPT_CONTEXT_NO_EXEC);
    const char *usage =
        arena_format(arena, "%s%s[OPTION...]", command->arguments, *command->arguments ? " " : "");
    poptSetOtherOptionHelp(context, usage);
    while ((code = poptGetNextOpt(context)) >= 0)
        continue;
    const char *const *arguments = poptGetArgs(context);
    while (arguments && arguments[given])
        given++;
    if (code < -1)
        refuse_option(arena, all, options, poptBadOption(context, 0), code, error);
    else if (wants_help)
        print_help(command, context);
    else if (given < command->least_arguments || given > command->most_arguments)
        fail(error, DAYBREAK_BAD_INPUT, "%s Usage: %s %s\nFor example: %.*s",
             given < command->least_arguments ? say_too_few(arena, options) : "Too many arguments.",
             words[0], usage, (int)strcspn(command->examples, "\n"), command->examples);
    else if (!arguments || spares_arguments(shared.output, arguments, error))
        run_on_ranks(command, arguments ? arguments : (const char *[]){NULL}, error);
    poptFreeContext(context);
}
