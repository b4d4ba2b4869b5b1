#include "engine/conditions.h"

#include "base/error.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char SIGNS[] = "=<>!";

static unsigned all_outcomes(const Layout *layout) {
    return (1U << layout->outcome_count) - 1;
}

// These return what is wrong, or NULL.

static const char *parse_outcomes(Arena *arena, const Layout *layout, const char *text,
                                  bool is_negated, Conditions *conditions) {
    const char *const *names = layout->outcome_counts->axes[0].labels;
    int whole = find_name(text, names, layout->outcome_count); // a side's name may hold a plus
    unsigned named = whole < 0 ? 0 : 1U << whole;
    for (char *rest = arena_copy(arena, text), *part; whole < 0 && (part = strsep(&rest, "+"));) {
        int outcome = find_name(part, names, layout->outcome_count);
        if (outcome < 0)
            return suggest_name(arena, part, names, layout->outcome_count);
        named |= 1U << outcome;
    }
    conditions->barred_outcomes |= is_negated ? named : all_outcomes(layout) & ~named;
    return conditions->barred_outcomes == all_outcomes(layout)
               ? "That leaves no outcome. For either of two, write outcome=A+B."
               : NULL;
}

// `text` starts with the sign.
static const char *parse_comparison(Arena *arena, const Layout *layout, int field, const char *text,
                                    Conditions *conditions) {
    bool or_equal = text[1] == '=';
    const char *value = text + 1 + or_equal;
    if (*text == '!' && !or_equal)
        return "Write != for 'is not'.";
    if (field == 0)
        return *text == '<' || *text == '>'
                   ? "An outcome takes = or !=."
                   : parse_outcomes(arena, layout, value, *text == '!', conditions);
    double number = same_name(value, "true");
    if (!same_name(value, "true") && !same_name(value, "false") &&
        (!parse_whole_number(value + strspn(value, " "), &number) || fabs(number) > 1e6))
        return "Compare it with a whole number.";
    const Metric *metric = &layout->metrics[field - 1];
    int least = *text == '<' ? metric->least : (int)number + (*text == '>' && !or_equal),
        most = *text == '>' ? metric->most : (int)number - (*text == '<' && !or_equal);
    if (least > metric->most || most < metric->least)
        return arena_format(arena, "It is always from %d to %d.", metric->least, metric->most);
    if (conditions->count == MAX_CONDITIONS)
        return arena_format(arena, "--where can be given at most %d times.", MAX_CONDITIONS);
    conditions->on_metrics[conditions->count++] =
        (Condition){field, least > metric->least ? least : metric->least,
                    most < metric->most ? most : metric->most, *text == '!'};
    return NULL;
}

static const char *parse_condition(Arena *arena, const Layout *layout, const char *text,
                                   Conditions *conditions) {
    const char *names[1 + MAX_METRICS] = {"outcome"}, *name = NULL;
    for (int i = 0; i < layout->metric_count; i++)
        names[1 + i] = layout->metrics[i].name;
    // A name may itself hold one of the signs, so take the first that follows a known name.
    for (const char *sign = strpbrk(text, SIGNS); sign; sign = strpbrk(sign + 1, SIGNS)) {
        const char *before = arena_format(arena, "%.*s", (int)(sign - text), text);
        int field = find_name(before, names, 1 + layout->metric_count);
        if (field >= 0)
            return parse_comparison(arena, layout, field, sign, conditions);
        name = name ? name : before;
    }
    int field = find_name(text, names, 1 + layout->metric_count);
    if (field > 0 && layout->metrics[field - 1].is_share)
        return parse_comparison(arena, layout, field, "=1", conditions);
    const char *problem = parse_outcomes(arena, layout, text, false, conditions);
    return !problem ? NULL
           : name   ? suggest_name(arena, name, names, 1 + layout->metric_count)
                    : arena_format(arena, "Give METRIC=VALUE or outcome=NAME. %s", problem);
}

bool read_conditions(const Layout *layout, const char *const *texts, Conditions *conditions,
                     DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    for (; texts && *texts; texts++) {
        const char *text = printable(&arena, *texts, 300);
        const char *problem = parse_condition(&arena, layout, text, conditions);
        if (problem)
            return fail(error, DAYBREAK_BAD_INPUT, "Cannot look for '%s'. %s", text, problem);
    }
    return true;
}

static const char *condition_text(Arena *arena, const Layout *layout, Condition condition) {
    const Metric *metric = &layout->metrics[condition.field - 1];
    bool is_ceiling = condition.least == metric->least && condition.least != condition.most;
    const char *sign = condition.is_negated                ? "!="
                       : condition.least == condition.most ? "="
                       : is_ceiling                        ? "<="
                                                           : ">=";
    return arena_format(arena, "%s%s%d\n", metric->name, sign,
                        is_ceiling ? condition.most : condition.least);
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *conditions_text(Arena *arena, const Layout *layout, const Conditions *conditions) {
    const char *text = "", *lines[MAX_CONDITIONS];
    for (int i = 0; conditions->barred_outcomes && i < layout->outcome_count; i++)
        if (!(conditions->barred_outcomes >> i & 1))
            text = arena_format(arena, "%s%s%s", text,
                                *text ? "+" : "outcome=", layout->outcomes[i].name);
    text = *text ? arena_format(arena, "%s\n", text) : text;
    for (int i = 0; i < conditions->count; i++)
        lines[i] = condition_text(arena, layout, conditions->on_metrics[i]);
    qsort((void *)lines, (size_t)conditions->count, sizeof *lines, by_text);
    for (int i = 0; i < conditions->count; i++)
        text = arena_format(arena, "%s%s", text, lines[i]);
    return text;
}

const char *say_conditions(Arena *arena, const char *lines) {
    const char *said = "";
    for (char *rest = arena_copy(arena, lines), *line; (line = strsep(&rest, "\n")) && *line;)
        said = arena_format(arena, "%s%s%s", said, *said ? " and " : "", line);
    return said;
}

const char *conditions_as_typed(Arena *arena, const char *lines) {
    const char *typed = "";
    for (char *rest = arena_copy(arena, lines), *line; (line = strsep(&rest, "\n")) && *line;)
        typed = arena_format(arena, "%s --where %s", typed, shell_word(arena, line));
    return typed;
}
