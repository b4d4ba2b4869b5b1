#include "report/estimates.h"

#include "base/text.h"
#include "scenario/yaml_text.h"

#include <math.h>
#include <string.h>

Estimates estimates_in(const Study *study, const char *group, const char *name) {
    const Array *values = find_array(study, group, name);
    return (Estimates){values,
                       find_array(study, group, "low"),
                       find_array(study, group, "high"),
                       find_array(study, group, "count"),
                       &values->axes[values->rank - 1],
                       name};
}

Interval estimate_at(const Estimates *estimates, int row, int measure) {
    int index = row * estimates->measures->size + measure;
    return (Interval){number_in(estimates->values, index), number_in(estimates->lows, index),
                      number_in(estimates->highs, index)};
}

void copy_facts(json_t *json, const Study *study, const char *const *names) {
    for (; *names; names++)
        json_object_set(json, *names, json_object_get(study->facts, *names));
}

json_t *number_json(double number) {
    return isfinite(number) ? json_real(number) : json_null();
}

json_t *mean_json(Interval mean) {
    bool is_known = !isnan(mean.value);
    return json_pack("{so so so}", "mean", number_json(mean.value), "low",
                     number_json(is_known ? mean.low : NAN), "high",
                     number_json(is_known ? mean.high : NAN));
}

json_t *estimates_json(const Estimates *estimates, int row) {
    json_t *json = json_object();
    const Axis *measures = estimates->measures;
    for (int i = 0; measures->labels && i < measures->size; i++) {
        Interval value = estimate_at(estimates, row, i);
        double count = number_in(estimates->counts, row * measures->size + i);
        json_object_set_new(json, measures->labels[i],
                            json_pack("{so* so so so}", "count",
                                      isnan(count) ? NULL : json_integer((json_int_t)count),
                                      estimates->name, number_json(value.value), "low",
                                      number_json(value.low), "high", number_json(value.high)));
    }
    return json;
}

static void set_group(json_t *json, const Study *study, const char *group, const char *name,
                      int row) {
    Estimates estimates = estimates_in(study, group, name);
    json_object_set_new(json, group + 1, estimates_json(&estimates, row));
}

void set_levels(json_t *json, const Study *study, int row) {
    set_group(json, study, "/outcomes", "p", row);
    set_group(json, study, "/metrics", "mean", row);
    Estimates scores = estimates_in(study, "/score", "mean");
    if (scores.values->size)
        json_object_set_new(json, "score", mean_json(estimate_at(&scores, row, 0)));
}

void set_differences(json_t *json, const Study *study, int row) {
    set_group(json, study, "/differences", "delta", row);
    set_group(json, study, "/metric_differences", "delta", row);
}

static json_t *node_json(const Node *node) {
    double number;
    if (!node || node->kind == NODE_NULL)
        return json_null();
    if (node->kind != NODE_TEXT) {
        json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
        FOR_EACH_CHILD (child, node)
            child->key ? json_object_set_new(json, child->key, node_json(child))
                       : json_array_append_new(json, node_json(child));
        return json;
    }
    if (!strcmp(node->text, "true") || !strcmp(node->text, "false"))
        return json_boolean(*node->text == 't');
    if (!parse_number(node->text, &number) || *node->text == '.')
        return json_string(node->text);
    return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number)
                                                          : json_real(number);
}

json_t *typed_json(const char *text) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const Node *node = read_yaml(text, strlen(text), "", true, &(Problems){.arena = &arena});
    return node ? node_json(node) : json_string(printable(&arena, text, 10000));
}

Focus focus_of(const Study *study) {
    const char *phrase = fact_text(study, "phrase"), *name = fact_text(study, "measure");
    Focus focus = {
        estimates_in(study, *phrase ? "/outcomes" : "/metrics", *phrase ? "p" : "mean"),
        estimates_in(study, *phrase ? "/differences" : "/metric_differences", "delta"),
        .is_share = fact_number(study, "measure_is_share") != 0,
        .name = name,
        .phrase = phrase,
        .trial_noun = fact_text(study, "trial_noun"),
    };
    const Axis *measures = focus.levels.measures;
    focus.index = measures->labels ? find_name(name, measures->labels, measures->size) : -1;
    return focus;
}

Focus score_focus(const Study *study) {
    return (Focus){estimates_in(study, "/score", "mean"),
                   estimates_in(study, "/score", "delta"),
                   .is_share = true,
                   "score",
                   "",
                   fact_text(study, "trial_noun")};
}

Interval level_at(const Focus *focus, int row) {
    return estimate_at(&focus->levels, row, focus->index);
}

Interval difference_at(const Focus *focus, int row) {
    return estimate_at(&focus->differences, row, focus->index);
}

const char *say_level(Arena *arena, const Focus *focus, const char *amount) {
    if (!focus->is_share)
        return arena_format(arena, "The mean of %s is %s", focus->name, amount);
    if (!strcmp(focus->name, "score"))
        return arena_format(arena, "The score is %s", amount);
    return arena_format(arena, "%s%s in %s of %s", *focus->phrase ? focus->phrase : focus->name,
                        *focus->phrase ? "" : " holds", amount, focus->trial_noun);
}

const char *name_levels(Arena *arena, const Focus *focus) {
    if (!focus->is_share)
        return arena_format(arena, "mean of %s", focus->name);
    if (!strcmp(focus->name, "score"))
        return "score";
    if (!*focus->phrase)
        return arena_format(arena, "share of %s in which %s holds", focus->trial_noun, focus->name);
    bool has_article = !strncmp(focus->phrase, "The ", 4);
    return arena_format(arena, "share of %s in which %s%s", focus->trial_noun,
                        has_article ? "t" : "", focus->phrase + has_article);
}

const char *name_differences(Arena *arena, const Focus *focus) {
    return arena_format(arena, "change in the %s%s", name_levels(arena, focus),
                        focus->is_share ? ", in percentage points" : "");
}

const char *say_trials_of(Arena *arena, const Study *study, double count) {
    const char *several = fact_text(study, "trial_noun"), *one = fact_text(study, "one_trial");
    return format_counted(arena, count, *one ? one : several, several);
}

Interval share_named(const Study *study, int row, const char *outcome) {
    Estimates outcomes = estimates_in(study, "/outcomes", "p");
    const Axis *names = outcomes.measures;
    int index = names->labels ? find_name(outcome, names->labels, names->size) : -1;
    return index < 0 ? (Interval){0} : estimate_at(&outcomes, row, index);
}

bool score_differs(const Study *study) {
    Estimates scores = estimates_in(study, "/score", "mean"),
              outcomes = estimates_in(study, "/outcomes", "p");
    for (int row = 0; row < scores.values->size; row++)
        if (fabs(estimate_at(&scores, row, 0).value - estimate_at(&outcomes, row, 0).value) >=
            0.005)
            return true;
    return false;
}

const char *explain_score(Arena *arena, const Study *study) {
    return arena_format(arena, "The score is %s, in the %s that ended.",
                        fact_text(study, "score_formula"), fact_text(study, "trial_noun"));
}

void add_outcome_cells(Grid *table, const Study *study, const Focus *focus, int row) {
    Estimates outcomes = estimates_in(study, "/outcomes", "p");
    for (int i = 0; i < outcomes.measures->size; i++)
        if (!*focus->phrase || i != focus->index)
            grid_cell(table, "%s",
                      row < 0 ? axis_label(&table->arena, outcomes.measures, i)
                              : format_level(&table->arena, estimate_at(&outcomes, row, i), true));
}
