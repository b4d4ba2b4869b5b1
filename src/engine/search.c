#include "engine/search.h"

#include "base/error.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Returns what is wrong, or NULL.
static const char *parse_condition(Arena *arena, const Layout *layout, const char *text,
                                   Condition *condition) {
    const char *names[1 + MAX_METRICS] = {"outcome"}, *outcomes[MAX_OUTCOMES];
    for (int i = 0; i < layout->metric_count; i++)
        names[1 + i] = layout->metrics[i].name;
    for (int i = 0; i < layout->outcome_count; i++)
        outcomes[i] = layout->outcomes[i].name;
    // A name may itself hold one of the signs, so take the first that follows a known name.
    const char *sign = strpbrk(text, "=<>"), *name = text;
    for (condition->field = -1; sign && condition->field < 0;) {
        name = arena_format(arena, "%.*s", (int)(sign - text), text);
        if ((condition->field = find_name(name, names, 1 + layout->metric_count)) < 0)
            sign = strpbrk(sign + 1, "=<>");
    }
    if (!sign)
        return name == text ? "Give METRIC=VALUE or outcome=NAME."
                            : suggest_name(arena, name, names, 1 + layout->metric_count);
    bool or_equal = sign[1] == '=';
    const char *value = sign + 1 + or_equal;
    if (condition->field == 0) {
        condition->least = condition->most = find_name(value, outcomes, layout->outcome_count);
        return condition->least >= 0 && *sign == '='
                   ? NULL
                   : suggest_name(arena, value, outcomes, layout->outcome_count);
    }
    double number = same_name(value, "true");
    if (!same_name(value, "true") && !same_name(value, "false") &&
        (!parse_whole_number(value, &number) || fabs(number) > 1e6))
        return "Compare it with a whole number.";
    const Metric *metric = &layout->metrics[condition->field - 1];
    condition->least = *sign == '<' ? metric->least : (int)number + (*sign == '>' && !or_equal);
    condition->most = *sign == '>' ? metric->most : (int)number - (*sign == '<' && !or_equal);
    if (condition->least > metric->most || condition->most < metric->least)
        return arena_format(arena, "It is always from %d to %d.", metric->least, metric->most);
    return NULL;
}

bool read_condition(const Layout *layout, const char *text, Condition *condition,
                    DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    text = printable(&arena, text, 300);
    const char *problem = parse_condition(&arena, layout, text, condition);
    if (problem)
        fail(error, DAYBREAK_BAD_INPUT, "Cannot look for '%s'. %s", text, problem);
    return !problem;
}

static bool meets(const int16_t *row, const Condition *conditions, int count) {
    for (const Condition *one = conditions; one < conditions + count; one++)
        if (row[one->field] < one->least || row[one->field] > one->most)
            return false;
    return true;
}

bool find_trial(const DaybreakScenario *scenario, Players players, uint64_t *trial, uint64_t trials,
                const Condition *conditions, int count) {
    size_t length = row_length(&scenario->layout);
    uint64_t round = 4 * (uint64_t)scenario->game->batch_trials, end = *trial + trials;
    int64_t *cells = allocated(malloc(sizeof *cells * (size_t)scenario->layout.cell_count));
    RELEASE_AT_END(free, cells);
    int16_t *rows = allocated(malloc(sizeof *rows * length * round));
    RELEASE_AT_END(free, rows);
    for (uint64_t played = 0, i = 0; *trial < end; ++*trial, i++) {
        if (i == played) {
            played = end - *trial < round ? end - *trial : round;
            play_trials(scenario, players, *trial, played, cells, rows);
            i = 0;
        }
        if (meets(rows + i * length, conditions, count))
            break;
    }
    return *trial < end;
}
