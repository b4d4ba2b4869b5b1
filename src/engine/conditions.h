// Conditions on how a trial ended, as --where takes them.
#pragma once

#include "daybreak/daybreak.h"
#include "games/layout.h"

enum { MAX_CONDITIONS = 16 };

// One number of a trial's row (engine/spread.h) must lie in a range, or else outside it.
typedef struct {
    int field, least, most;
    bool is_negated;
} Condition;

// A trial must meet them all. Zeroed, they let every trial through.
typedef struct {
    unsigned barred_outcomes; // a bit each
    int count;
    Condition on_metrics[MAX_CONDITIONS];
} Conditions;

// Adds a NULL-terminated list, or NULL. Each is "outcome=A+B", or a metric compared with a whole
// number by =, !=, <, >, <= or >=. The name of an outcome, or of a yes or no, may stand alone.
bool read_conditions(const Layout *layout, const char *const *texts, Conditions *conditions,
                     DaybreakError *error);
// In the form that read_conditions takes, a line each. Their order and spelling make no difference.
const char *conditions_text(Arena *arena, const Layout *layout, const Conditions *conditions);
// Those lines for a sentence: "outcome=wiped_out and turns<=19".
const char *say_conditions(Arena *arena, const char *lines);
// Those lines for a command, each after " --where ".
const char *conditions_as_typed(Arena *arena, const char *lines);

static inline bool has_conditions(const Conditions *conditions) {
    return conditions->barred_outcomes || conditions->count;
}

static inline bool meets_conditions(const int16_t *row, const Conditions *conditions) {
    bool meets = !(conditions->barred_outcomes >> row[0] & 1);
    for (const Condition *one = conditions->on_metrics;
         one < conditions->on_metrics + conditions->count; one++)
        meets &= (row[one->field] >= one->least && row[one->field] <= one->most) != one->is_negated;
    return meets;
}
