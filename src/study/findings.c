#include "study/findings.h"

#include "base/text.h"

#include <stdlib.h>

void describe_study(Study *study, const char *kind, const Runner *runner,
                    const DaybreakScenario *base, int measure, int64_t trials) {
    const Layout *layout = &base->layout;
    const DaybreakOptions *options = &runner->options;
    bool is_outcome = measure < layout->outcome_count;
    char *yaml = daybreak_scenario_yaml(base);
    add_facts(study, "{ss ss ss si ss ss}", "kind", kind, "program_version", daybreak_version(),
              "game", base->game->name, "revision", base->game->revision, "scenario_name",
              printable(&study->arena, base->name, 1000), "scenario", yaml);
    add_facts(study, "{sI sI sI sf}", "seed", (json_int_t)options->players.seed, "first_trial",
              (json_int_t)options->first_trial, "trials", (json_int_t)trials, "precision",
              options->precision);
    add_facts(study, "{ss ss si ss}", "trial_noun", layout->trial_noun, "measure",
              measure_name(layout, measure), "measure_is_share", is_share_measure(layout, measure),
              "phrase", is_outcome ? layout->outcomes[measure].phrase : "");
    study->is_partial = runner->stopped;
    free(yaml);
}

// The outcomes or the metrics of each row, as one group of arrays.
typedef struct {
    Study *study;
    const char *path;
    SumRows rows;
    int first_measure, measures;
    Axis axes[MAX_ARRAY_RANK];
} Group;

static Group group_of(Study *study, const char *path, const Layout *layout, SumRows rows,
                      bool of_metrics) {
    Axis last = (of_metrics ? layout->metric_sums : layout->outcome_counts)->axes[0];
    Group group = {study, path, rows, of_metrics ? layout->outcome_count : 0, last.size};
    for (int i = 0; i < rows.rank; i++)
        group.axes[i] = rows.axes[i];
    group.axes[rows.rank] = last;
    return group;
}

static Array *add_member(const Group *group, const char *name, const char *about, ArrayType type) {
    return add_array(group->study, arena_format(&group->study->arena, "%s/%s", group->path, name),
                     about, type, group->axes, group->rows.rank + 1);
}

static Sums sums_at(const Group *group, int offset, int index) {
    return group->rows.sums[index / group->measures * group->rows.stride + offset +
                            group->first_measure + index % group->measures];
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
        set_interval(arrays, i, estimate(sums_at(group, offset, i)));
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

void add_levels(Study *study, const Layout *layout, SumRows rows) {
    Group outcomes = group_of(study, "/outcomes", layout, rows, false);
    add_trials(&outcomes);
    Array *counts = add_member(&outcomes, "count", "Trials that ended so", OF_COUNTS);
    for (int i = 0; i < counts->size; i++)
        counts->counts[i] = sums_at(&outcomes, 0, i).sum;
    add_estimates(&outcomes, 0, "p", "Share of the trials", mean_of);
    Group metrics = group_of(study, "/metrics", layout, rows, true);
    add_estimates(&metrics, 0, "mean", "Mean over the trials", mean_of);
    add_totals(&metrics, 0);
}

void add_paired(Study *study, const Layout *layout, SumRows rows, Interval (*estimate)(Sums)) {
    int measures = measure_count(layout);
    for (int of_metrics = 0; of_metrics < 2; of_metrics++) {
        Group group = group_of(study, of_metrics ? "/metric_differences" : "/differences", layout,
                               rows, of_metrics);
        if (!of_metrics)
            add_trials(&group);
        Array *before = add_member(&group, "a", "Before the change", OF_REALS);
        Array *after = add_member(&group, "b", "After the change", OF_REALS);
        for (int i = 0; i < before->size; i++) {
            before->reals[i] = mean_of(sums_at(&group, BASE_SUMS * measures, i)).value;
            after->reals[i] = mean_of(sums_at(&group, OWN_SUMS * measures, i)).value;
        }
        add_estimates(&group, DIFFERENCE_SUMS * measures, "delta", "B minus A, on the same dice",
                      estimate);
        add_totals(&group, DIFFERENCE_SUMS * measures);
    }
}
