#include "store/run_arrays.h"

#include "engine/answers.h"
#include "engine/chart.h"

enum { OUTCOMES, METRICS, SCORE, ESTIMATE_GROUPS, PARTS = 3, ESTIMATES = ESTIMATE_GROUPS * PARTS };

int run_array_count(const DaybreakResult *result) {
    return result->layout.table_count + ESTIMATES + result->layout.chart_count;
}

static Array count_array(const DaybreakResult *result, const Table *table) {
    Array array = {table->path, table->about, OF_COUNTS,
                   table->rank, table->size,  .counts = result->cells + table->offset};
    for (int i = 0; i < table->rank; i++)
        array.axes[i] = table->axes[i];
    return array;
}

// `part` is 0 for the values, and then each end of their intervals.
static Array estimate_array(Arena *arena, const DaybreakResult *result, int group, int part,
                            bool wants_values) {
    static const char *const paths[][PARTS] = {{"/outcomes/p", "/outcomes/low", "/outcomes/high"},
                                               {"/metrics/mean", "/metrics/low", "/metrics/high"},
                                               {"/score/mean", "/score/low", "/score/high"}};
    static const char *const values[] = {"Share of the trials", "Mean over the trials",
                                         SCORE_ABOUT};
    static const char *const score[] = {"score"};
    const char *abouts[] = {values[group], "Lower end of the 95% interval",
                            "Upper end of the 95% interval"};
    const Layout *layout = &result->layout;
    Axis axis = group == SCORE
                    ? (Axis){"measure", 1, score}
                    : (group == METRICS ? layout->metric_sums : layout->outcome_counts)->axes[0];
    Array array = {paths[group][part], abouts[part], OF_REALS, 1, axis.size, {axis}};
    array.reals = arena_alloc(arena, sizeof(double) * (size_t)axis.size);
    for (int i = 0; wants_values && i < axis.size; i++) {
        Interval interval =
            group == SCORE
                ? score_from(layout, result->cells + layout->outcome_counts->offset)
                : (group == METRICS ? metric_mean : outcome_share)(layout, result->cells, i);
        array.reals[i] = (double[]){interval.value, interval.low, interval.high}[part];
    }
    return array;
}

// A chart of several series has them as a second axis. That takes the name of the table's axis
// which they run along, if they are all of one table.
static Array chart_array(Arena *arena, const DaybreakResult *result, const Chart *chart,
                         bool wants_values) {
    int count = chart->series_count;
    Array array = {
        chart->path, chart->title, OF_REALS, 1, chart_size(chart) * count, {*chart_axis(chart, 0)}};
    if (chart->kind == CHART_MAP)
        array.axes[array.rank++] = *chart_axis(chart, 1);
    const Slice *first = &chart->series[0].count, *last = &chart->series[count - 1].count;
    for (int i = 0; i < first->table->rank && array.rank == 1; i++)
        if (first->at[i] != last->at[i] && first->table->axes[i].size == count)
            array.axes[array.rank++] = first->table->axes[i];
    if (array.axes[0].size * (array.rank == 2 ? array.axes[1].size : 1) != array.size)
        array.path = NULL;
    if (!array.path || !wants_values)
        return array;
    array.reals = arena_alloc(arena, sizeof(double) * (size_t)array.size);
    for (int i = 0; i < array.size; i++)
        array.reals[i] = chart_value(result, chart, i % count, i / count).value;
    return array;
}

Array run_array(Arena *arena, const DaybreakResult *result, int index, bool wants_values) {
    const Layout *layout = &result->layout;
    if (index < layout->table_count)
        return count_array(result, &layout->tables[index]);
    index -= layout->table_count;
    return index < ESTIMATES
               ? estimate_array(arena, result, index / PARTS, index % PARTS, wants_values)
               : chart_array(arena, result, &layout->charts[index - ESTIMATES], wants_values);
}
