// The library's commands as the program's: their tables become popt's.
#include "cli/ask.h"

#include <stdlib.h>
#include <string.h>

// Where popt puts what was typed.
typedef union {
    int flag;
    char *text, **list;
} Typed;

// Nothing frees this, so it can be told from a typed value.
static char not_typed[] = "";

static struct poptOption *popt_table(Arena *arena, const Given *given) {
    static const unsigned types[] = {[OPTION_FLAG] = POPT_ARG_NONE,
                                     [OPTION_VALUE] = POPT_ARG_STRING,
                                     [OPTION_LIST] = POPT_ARG_ARGV,
                                     [OPTION_OPTIONAL] = POPT_ARG_STRING | POPT_ARGFLAG_OPTIONAL};
    struct poptOption *table = arena_alloc(arena, sizeof *table * (size_t)(given->count + 1));
    for (int i = 0; i < given->count; i++) {
        const Option *option = given->options[i];
        Typed *typed = arena_alloc(arena, sizeof *typed);
        typed->text = option->kind == OPTION_OPTIONAL ? not_typed : NULL;
        table[i] =
            (struct poptOption){option->name, option->letter,     types[option->kind], typed, 0,
                                option->help, option->placeholder};
    }
    return table;
}

static Command asked_command(Arena *arena, Question question, const Command *own) {
    const Usage *usage = question.usage;
    Question *kept = memcpy(arena_alloc(arena, sizeof question), &question, sizeof question);
    Given given = {0};
    declare_question(&given, &question);
    struct poptOption *asked = popt_table(arena, &given),
                      *options = arena_alloc(arena, 4 * sizeof *options);
    options[0] = (struct poptOption)INCLUDE_OPTIONS(asked);
    if (usage->best) {
        options[1] = write_option;
        options[1].descrip = usage->best;
    }
    options[usage->best ? 2 : 1] =
        (struct poptOption)INCLUDE_OPTIONS(own ? own->options : job_command_options);
    bool has_own_arguments = own && own->most_arguments;
    return (Command){usage->name,
                     usage->order,
                     usage->summary,
                     usage->arguments,
                     has_own_arguments ? own->least_arguments : 1,
                     has_own_arguments ? own->most_arguments : usage->most_scenarios,
                     usage->examples,
                     options,
                     own ? own->run : run_job,
                     kept,
                     asked};
}

Command *all_commands(Arena *arena) {
    Command *all = arena_alloc(arena, sizeof *all * (MAX_COMMANDS + 1));
    int count = 0;
    for (; commands[count]; count++)
        all[count] = *commands[count];
    Question question;
    for (int i = 0, own_count = count; (question = question_at(i)).usage; i++) {
        int at = 0;
        while (at < own_count && strcmp(all[at].name, question.usage->name) != 0)
            at++;
        if (at < own_count)
            all[at] = asked_command(arena, question, commands[at]);
        else
            all[count++] = asked_command(arena, question, NULL);
    }
    return all;
}

void forget_typed_options(const Command *all) {
    for (; all->name; all++)
        for (const struct poptOption *option = all->asked; option && option->longName; option++) {
            Typed *typed = option->arg;
            for (char **item = typed->list; option->argInfo == POPT_ARG_ARGV && item && *item;
                 item++)
                free(*item);
            if (option->argInfo != POPT_ARG_NONE && typed->text != not_typed)
                free(typed->text);
        }
    forget_job_options();
}
