#include "scenario/problems.h"

#include "base/error.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_MESSAGE = 1000 };

static const char *describe(Arena *arena, Origin at, const char *kind, const char *format,
                            va_list arguments) {
    char message[4 * MAX_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);
    const char *where = at.line ? arena_format(arena, ":%d:%d", at.line, at.column) : "";
    return arena_format(arena, "%s%s: %s: %s", printable(arena, at.file, MAX_MESSAGE), where, kind,
                        printable(arena, message, MAX_MESSAGE));
}

static bool comes_before(Origin a, Origin b) {
    return !strcmp(a.file, b.file) && (a.line != b.line ? a.line < b.line : a.column < b.column);
}

void mistake(Problems *problems, Origin at, const char *format, ...) {
    if (problems->shown == MAX_PROBLEMS_SHOWN) {
        problems->mistakes++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *line = describe(problems->arena, at, "error", format, arguments);
    va_end(arguments);

    struct Problem *list = problems->list;
    int place = problems->shown;
    for (int i = problems->shown - 1; i >= 0; i--) {
        if (!strcmp(list[i].line, line))
            return; // the same words, met again through an alias
        if (comes_before(at, list[i].at))
            place = i;
    }
    memmove(list + place + 1, list + place, sizeof *list * (size_t)(problems->shown - place));
    list[place] = (struct Problem){at, line};
    problems->shown++;
    problems->mistakes++;
}

void warning(Problems *problems, Origin at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = describe(problems->arena, at, "warning", format, arguments);
    va_end(arguments);
    problems->warnings =
        arena_format(problems->arena, "%s%s\n", problems->warnings ? problems->warnings : "", line);
}

void illegal(Problems *problems, Origin at, const char *format, ...) {
    char message[4 * MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    warning(problems, at, "%s", message);
    problems->illegal =
        arena_format(problems->arena, "%s%s\n", problems->illegal ? problems->illegal : "",
                     printable(problems->arena, message, MAX_MESSAGE));
}

const char *suggestion(Problems *problems, const char *name, const char *const *names, int count) {
    return problems->shown < MAX_PROBLEMS_SHOWN ? suggest_name(problems->arena, name, names, count)
                                                : "";
}

void forget_repeats(Problems *problems, const char *repeat, const char *original) {
    struct Problem *list = problems->list;
    for (int i = problems->shown - 1; i >= 0; i--) {
        bool is_repeat = false;
        for (int other = 0; other < problems->shown && strstr(list[i].line, repeat); other++)
            is_repeat |= other != i && strstr(list[other].line, original) &&
                         !strcmp(list[i].at.file, list[other].at.file) &&
                         list[i].at.line == list[other].at.line &&
                         list[i].at.column == list[other].at.column;
        if (!is_repeat)
            continue;
        memmove(list + i, list + i + 1, sizeof *list * (size_t)(--problems->shown - i));
        problems->mistakes--;
    }
}

const char *near_miss(Problems *problems, const char *name, const char *const *names, int count) {
    const char *advice = suggestion(problems, name, names, count);
    return *advice && advice[strlen(advice) - 1] == '?'
               ? arena_format(problems->arena, "%s ", advice)
               : "";
}

bool no_mistakes(const Problems *problems, DaybreakError *error) {
    for (int i = 0; i < problems->shown; i++)
        fail(error, DAYBREAK_BAD_INPUT, "%s", problems->list[i].line);
    if (problems->mistakes > problems->shown)
        fail(error, DAYBREAK_BAD_INPUT, "... and %d more.", problems->mistakes - problems->shown);
    return problems->mistakes == 0;
}
