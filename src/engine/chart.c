#include "engine/chart.h"

#include "games/counts.h"

#include <math.h>

const Axis *chart_axis(const Chart *chart, int which) {
    const Slice *slice = &chart->series[0].count;
    for (int i = 0; i < slice->table->rank; i++)
        if (slice->at[i] == ALONG && which-- == 0)
            return &slice->table->axes[i];
    return NULL;
}

const char *chart_along(const Chart *chart) {
    return chart->along ? chart->along : chart_axis(chart, 0)->name;
}

int chart_size(const Chart *chart) {
    return chart_axis(chart, 0)->size * (chart_axis(chart, 1) ? chart_axis(chart, 1)->size : 1);
}

static int64_t sum_slice(const int64_t *cells, Slice slice) {
    for (int i = 0; i < slice.table->rank; i++)
        if (slice.at[i] == SUMMED) {
            int64_t sum = 0;
            for (slice.at[i] = 0; slice.at[i] < slice.table->axes[i].size; slice.at[i]++)
                sum += sum_slice(cells, slice);
            return sum;
        }
    return cells[cell_index(slice.table, slice.at)];
}

static int64_t slice_at(const int64_t *cells, Slice slice, int point) {
    for (int i = slice.table->rank - 1; i >= 0; i--)
        if (slice.at[i] == ALONG) {
            slice.at[i] = point % slice.table->axes[i].size;
            point /= slice.table->axes[i].size;
        }
    return sum_slice(cells, slice);
}

static int64_t divisor_at(const DaybreakResult *result, const Series *series, int point) {
    return series->of.table ? slice_at(result->cells, series->of, point)
                            : count_trials(&result->layout, result->cells);
}

static double ratio_at(const DaybreakResult *result, const Series *series, int point) {
    int64_t of = divisor_at(result, series, point);
    return of ? (double)slice_at(result->cells, series->count, point) / (double)of : NAN;
}

static bool is_summed(Slice slice) {
    for (int i = 0; i < slice.table->rank; i++)
        if (slice.at[i] == SUMMED)
            return true;
    return false;
}

Interval chart_value(const DaybreakResult *result, const Chart *chart, int series, int point) {
    const Series *one = &chart->series[series];
    if (!chart->is_mean)
        return share_interval(slice_at(result->cells, one->count, point),
                              divisor_at(result, one, point));
    Slice squares = one->count;
    squares.table = find_squares(&result->layout, one->count.table);
    if (squares.table && !is_summed(squares))
        return mean_interval(slice_at(result->cells, one->count, point),
                             slice_at(result->cells, squares, point),
                             divisor_at(result, one, point), 0, INFINITY);
    double mean = ratio_at(result, one, point);
    return (Interval){mean, mean, mean};
}

int chart_points_to_show(const DaybreakResult *result, const Chart *chart, double negligible) {
    int size = chart_size(chart), points = 1;
    if (chart->kind == CHART_MAP || chart_axis(chart, 0)->labels)
        return size;
    double trials = (double)count_trials(&result->layout, result->cells);
    for (const Series *one = chart->series; one < chart->series + chart->series_count; one++)
        for (int point = size - 1; point >= points; point--) {
            double before = chart->kind == CHART_BARS ? 0 : ratio_at(result, one, point - 1);
            if ((double)divisor_at(result, one, point) > negligible * trials &&
                fabs(ratio_at(result, one, point) - before) > negligible)
                points = point + 1;
        }
    return points;
}
