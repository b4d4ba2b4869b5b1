#include "study/findings.h"

#include "base/text.h"
#include "engine/answers.h"
#include "study/texts.h"

#include <stdlib.h>

void describe_setup(Study *study, const DaybreakScenario *scenario, const char *suffix) {
    Arena *arena = &study->arena;
    Setup setup = setup_of(arena, scenario);
    char *yaml = allocated(daybreak_scenario_yaml(scenario));
    RELEASE_AT_END(free, yaml);
    const char *const facts[][2] = {{"scenario", yaml},
                                    {"heading", setup.heading},
                                    {"changes", setup.changes},
                                    {"description", setup.description},
                                    {"illegal", setup.illegal}};
    for (int i = 0; i < COUNT_OF(facts); i++)
        add_facts(study, "{ss}", arena_format(arena, "%s%s", facts[i][0], suffix), facts[i][1]);
}

void describe_study(Study *study, const char *kind, const Runner *runner, const Variants *variants,
                    int64_t trials) {
    Arena *arena = &study->arena;
    const DaybreakScenario *base = variants->base;
    const Layout *layout = &base->layout;
    const Measure *measure = &variants->measure;
    const DaybreakOptions *options = &runner->options;
    add_facts(study, "{ss ss ss si ss}", "kind", kind, "program_version", daybreak_version(),
              "game", base->game->name, "revision", base->game->revision, "scenario_name",
              printable(arena, base->name, 1000));
    describe_setup(study, base, "");
    add_facts(study, "{sI sI sI sf}", "seed", (json_int_t)options->players.seed, "first_trial",
              (json_int_t)options->first_trial, "trials", (json_int_t)trials, "precision",
              options->precision);
    add_facts(study, "{ss ss ss}", "trial_noun", layout->trial_noun, "one_trial",
              one_trial_of(arena, layout), "score_formula", score_formula(arena, layout));
    add_facts(study, "{ss si si ss}", "measure", measure->name, "measure_is_share",
              measure->is_share, "measure_is_default", measure->is_default, "phrase",
              measure->phrase);
    study->is_partial = runner->stopped;
}

// The outcomes or the metrics of each row, as one group of arrays.
typedef struct {
    Study *study;
    const Variants *variants;
    const char *path;
    SumRows rows;
    int first_measure, measures;
    Axis axes[MAX_ARRAY_RANK];
} Group;

static Group group_along(Study *study, const Variants *variants, const char *path, SumRows rows,
                         int first_measure, Axis last) {
    Group group = {study, variants, path, rows, first_measure, last.size};
    for (int i = 0; i < rows.rank; i++)
        group.axes[i] = rows.axes[i];
    group.axes[rows.rank] = last;
    return group;
}

static Group group_of(Study *study, const char *path, const Variants *variants, SumRows rows,
                      bool of_metrics) {
    const Layout *layout = &variants->base->layout;
    if (!of_metrics)
        return group_along(study, variants, path, rows, 0, layout->outcome_counts->axes[0]);
    Texts names = {0};
    for (int i = 0; i < layout->metric_count; i++)
        add_text(&study->arena, &names, layout->metrics[i].name);
    if (variants->measure.whole)
        add_text(&study->arena, &names, variants->measure.name);
    return group_along(study, variants, path, rows, layout->outcome_count,
                       (Axis){"metric", names.count, names.at});
}

static Array *add_member(const Group *group, const char *name, const char *about, ArrayType type) {
    return add_array(group->study, arena_format(&group->study->arena, "%s/%s", group->path, name),
                     about, type, group->axes, group->rows.rank + 1);
}

static Sums sums_at(const Group *group, int offset, int index) {
    return group->rows.sums[index / group->measures * group->rows.stride + offset +
                            group->first_measure + index % group->measures];
}

static Interval estimate_of(const Group *group, int offset, int index, Interval (*estimate)(Sums)) {
    return scaled(estimate(sums_at(group, offset, index)),
                  unit_of(group->variants, group->first_measure + index % group->measures));
}

IntervalArrays add_intervals(Study *study, const char *group, const char *name, const char *about,
                             const Axis *axes, int rank) {
    const char *const parts[][2] = {{name, about},
                                    {"low", "Lower end of the 95% interval"},
                                    {"high", "Upper end of the 95% interval"}};
    Array *arrays[COUNT_OF(parts)];
    for (int i = 0; i < COUNT_OF(parts); i++)
        arrays[i] = add_array(study, arena_format(&study->arena, "%s/%s", group, parts[i][0]),
                              parts[i][1], OF_REALS, axes, rank);
    return (IntervalArrays){arrays[0], arrays[1], arrays[2]};
}

void set_interval(IntervalArrays arrays, int index, Interval interval) {
    arrays.values->reals[index] = interval.value;
    arrays.lows->reals[index] = interval.low;
    arrays.highs->reals[index] = interval.high;
}

static void add_estimates(const Group *group, int offset, const char *name, const char *about,
                          Interval (*estimate)(Sums)) {
    IntervalArrays arrays =
        add_intervals(group->study, group->path, name, about, group->axes, group->rows.rank + 1);
    for (int i = 0; i < arrays.values->size; i++)
        set_interval(arrays, i, estimate_of(group, offset, i, estimate));
}

static void add_totals(const Group *group, int offset) {
    Array *sums = add_member(group, "sum", "Summed over trials", OF_COUNTS);
    Array *squares = add_member(group, "sum_of_squares", "Its square, summed", OF_COUNTS);
    for (int i = 0; i < sums->size; i++) {
        sums->counts[i] = sums_at(group, offset, i).sum;
        squares->counts[i] = sums_at(group, offset, i).squares;
    }
}

static void add_trials(const Group *group) {
    if (!group->rows.rank)
        return;
    Array *trials =
        add_array(group->study, arena_format(&group->study->arena, "%s/trials", group->path),
                  "Trials played", OF_COUNTS, group->axes, group->rows.rank);
    for (int i = 0; i < trials->size; i++)
        trials->counts[i] = sums_at(group, 0, i * group->measures).trials;
}

static void add_scores(Study *study, const Variants *variants, SumRows rows) {
    const Layout *layout = &variants->base->layout;
    Group group =
        group_along(study, variants, "/score", rows, 0, (Axis){"measure", 1, CHOICES("score")});
    IntervalArrays scores =
        add_intervals(study, group.path, "mean", SCORE_ABOUT, group.axes, rows.rank + 1);
    for (int row = 0; row < scores.values->size; row++) {
        int64_t counts[MAX_OUTCOMES];
        for (int i = 0; i < layout->outcome_count; i++)
            counts[i] = sums_at(&group, i, row).sum;
        set_interval(scores, row, score_from(layout, counts));
    }
}

void add_levels(Study *study, const Variants *variants, SumRows rows) {
    Group outcomes = group_of(study, "/outcomes", variants, rows, false);
    add_trials(&outcomes);
    Array *counts = add_member(&outcomes, "count", "Trials that ended so", OF_COUNTS);
    for (int i = 0; i < counts->size; i++)
        counts->counts[i] = sums_at(&outcomes, 0, i).sum;
    add_estimates(&outcomes, 0, "p", "Share of the trials", mean_of);
    Group metrics = group_of(study, "/metrics", variants, rows, true);
    add_estimates(&metrics, 0, "mean", "Mean over the trials", mean_of);
    add_totals(&metrics, 0);
    add_scores(study, variants, rows);
}

void add_paired(Study *study, const Variants *variants, SumRows rows, Interval (*estimate)(Sums)) {
    int measures = measures_of(variants);
    for (int of_metrics = 0; of_metrics < 2; of_metrics++) {
        Group group = group_of(study, of_metrics ? "/metric_differences" : "/differences", variants,
                               rows, of_metrics);
        if (!of_metrics)
            add_trials(&group);
        Array *before = add_member(&group, "a", "Before the change", OF_REALS);
        Array *after = add_member(&group, "b", "After the change", OF_REALS);
        for (int i = 0; i < before->size; i++) {
            before->reals[i] = estimate_of(&group, BASE_SUMS * measures, i, mean_of).value;
            after->reals[i] = estimate_of(&group, OWN_SUMS * measures, i, mean_of).value;
        }
        add_estimates(&group, DIFFERENCE_SUMS * measures, "delta", "B minus A, on the same dice",
                      estimate);
        add_totals(&group, DIFFERENCE_SUMS * measures);
    }
}
