#include "games/layout.h"

#include "games/sparse.h"

#include <assert.h>
#include <string.h>

static Score score_of(int outcome, const char *name, const char *first) {
    return outcome == 0 || (!strcmp(name, "escaped") && !strcmp(first, "survived")) ? SCORES_A_WIN
           : !strcmp(name, "unresolved")                                            ? NOT_ENDED
           : !strcmp(name, "draw")                                                  ? SCORES_HALF
                                   : SCORES_NOTHING;
}

void add_outcome(Layout *layout, const char *name, const char *phrase) {
    assert(layout->outcome_count < MAX_OUTCOMES && !layout->metric_count);
    int outcome = layout->outcome_count++;
    layout->outcomes[outcome] =
        (Outcome){name, phrase, score_of(outcome, name, layout->outcomes[0].name)};
}

void add_metric(Layout *layout, const char *name, const char *about, int least, int most) {
    Axis values = {"value", most - least + 1, NULL, least};
    const Table *histogram = add_table(layout, NULL, about, outcome_axis(layout), values);
    assert(layout->metric_count < MAX_METRICS && histogram->size <= UINT16_MAX + 1);
    layout->metrics[layout->metric_count++] = (Metric){name, about, least, most, histogram};
}

void add_share(Layout *layout, const char *name, const char *about) {
    add_metric(layout, name, about, 0, 1);
    layout->metrics[layout->metric_count - 1].is_share = true;
}

const Table *add_table_of(Layout *layout, const char *path, const char *about, const Axis *axes,
                          int rank) {
    assert(layout->table_count < MAX_TABLES && rank <= MAX_RANK);
    Table *table = &layout->tables[layout->table_count++];
    *table = (Table){path, about, rank, .offset = layout->cell_count, .size = 1};
    for (int i = 0; i < rank; i++) {
        table->axes[i] = axes[i];
        table->size *= axes[i].size;
    }
    layout->cell_count += table->size;
    return table;
}

void keep_length(Layout *layout, const Metric *metric) {
    Table *table = &layout->tables[metric->histogram - layout->tables];
    table->path = "/metrics/length";
    table->about = "Trials by how they ended and how long they took";
    table->axes[1].name = metric->name;
    Chart *chart = add_chart(layout, (Chart){CHART_BARS, .title = metric->about});
    add_series(chart, (Series){metric->name, .count = {table, {SUMMED, ALONG}}});
}

Chart *add_chart(Layout *layout, Chart chart) {
    assert(layout->chart_count < MAX_CHARTS);
    layout->charts[layout->chart_count] = chart;
    return &layout->charts[layout->chart_count++];
}

void add_series(Chart *chart, Series series) {
    assert(chart->series_count < MAX_SERIES);
    chart->series[chart->series_count++] = series;
}

void layout_close(Layout *layout) {
    const char **labels = arena_alloc(layout->arena, sizeof *labels * MAX_METRICS);
    for (int i = 0; i < layout->metric_count; i++)
        labels[i] = layout->metrics[i].name;
    Axis metrics = {"metric", layout->metric_count, labels, 0};
    layout->outcome_counts =
        add_table(layout, "/outcomes/count", "Trials that ended so", outcome_axis(layout));
    layout->metric_sums =
        add_table(layout, "/metrics/sum", "Each metric, summed over trials", metrics);
    layout->metric_squares =
        add_table(layout, "/metrics/sum_of_squares", "Its square, summed over trials", metrics);
}

Axis outcome_axis(const Layout *layout) {
    const char **labels = arena_alloc(layout->arena, sizeof *labels * MAX_OUTCOMES);
    for (int i = 0; i < layout->outcome_count; i++)
        labels[i] = layout->outcomes[i].name;
    return (Axis){"outcome", layout->outcome_count, labels, 0};
}

const char *axis_label(Arena *arena, const Axis *axis, int index) {
    return axis->labels ? axis->labels[index] : arena_format(arena, "%d", axis->first + index);
}

const Table *find_table(const Layout *layout, const char *path) {
    for (int i = 0; i < layout->table_count; i++)
        if (layout->tables[i].path && !strcmp(layout->tables[i].path, path))
            return &layout->tables[i];
    return NULL;
}

int64_t count_trials(const Layout *layout, const int64_t *cells) {
    int64_t trials = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        trials += CELL(cells, layout->outcome_counts, i);
    return trials;
}

void fold_metrics(const Layout *layout, int64_t *cells) {
    for (int m = 0; m < layout->metric_count; m++) {
        const Metric *metric = &layout->metrics[m];
        int values = metric->most - metric->least + 1;
        for (int outcome = 0; outcome < layout->outcome_count; outcome++) {
            const int64_t *counts = cells + metric->histogram->offset + outcome * values;
            int64_t trials = 0, sum = 0, squares = 0;
            FOR_EACH_COUNTED (i, counts, values) {
                int64_t value = metric->least + i;
                trials += counts[i];
                sum += counts[i] * value;
                squares += counts[i] * value * value;
            }
            CELL(cells, layout->outcome_counts, outcome) = trials;
            CELL(cells, layout->metric_sums, m) += sum;
            CELL(cells, layout->metric_squares, m) += squares;
        }
    }
}
