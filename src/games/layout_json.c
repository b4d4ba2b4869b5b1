// A layout as JSON and back.
#include "base/text.h"
#include "games/layout.h"

#include <string.h>

enum { MAX_CELLS = 1 << 22, MAX_TEXT = 1 << 20 };

static const char *const chart_kinds[] = {"bars", "curve", "stacked", "map"};

// The list with the item added, or NULL if memory ran out for either. json_pack passes that on.
static json_t *with(json_t *list, json_t *item) {
    if (!json_array_append_new(list, item))
        return list;
    json_decref(list);
    return NULL;
}

json_t *axes_to_json(const Axis *axes, int rank) {
    json_t *list = json_array();
    for (const Axis *axis = axes; axis < axes + rank; axis++) {
        json_t *labels = axis->labels ? json_array() : NULL;
        for (int i = 0; labels && i < axis->size; i++)
            labels = with(labels, json_string(axis->labels[i]));
        list =
            with(list, json_pack(axis->labels ? "{ss si si so}" : "{ss si si}", "name", axis->name,
                                 "size", axis->size, "first", axis->first, "labels", labels));
    }
    return list;
}

static json_t *table_to_json(const Table *table) {
    return json_pack("{ss ss so}", "path", table->path, "about", table->about, "axes",
                     axes_to_json(table->axes, table->rank));
}

static json_t *slice_to_json(const Slice *slice) {
    const int *at = slice->at;
    return slice->table ? json_pack("[s iiii]", slice->table->path, at[0], at[1], at[2], at[3])
                        : NULL;
}

static json_t *chart_to_json(const Chart *chart) {
    json_t *list = json_array();
    for (const Series *one = chart->series; one < chart->series + chart->series_count; one++)
        list = with(list,
                    json_pack(one->of.table ? "{ss so so}" : "{ss so}", "label", one->label,
                              "count", slice_to_json(&one->count), "of", slice_to_json(&one->of)));
    json_t *json =
        json_pack(chart->path ? "{ss ss sb sb so ss}" : "{ss ss sb sb so}", "kind",
                  chart_kinds[chart->kind], "title", chart->title, "is_mean", chart->is_mean,
                  "is_headline", chart->is_headline, "series", list, "path", chart->path);
    if (!chart->along || !json_object_set_new(json, "along", json_string(chart->along)))
        return json;
    json_decref(json);
    return NULL;
}

json_t *layout_to_json(const Layout *layout) {
    json_t *outcomes = json_array(), *metrics = json_array();
    json_t *tables = json_array(), *charts = json_array();
    for (int i = 0; i < layout->outcome_count; i++)
        outcomes = with(outcomes, json_pack("[ssi]", layout->outcomes[i].name,
                                            layout->outcomes[i].phrase, layout->outcomes[i].score));
    for (const Metric *one = layout->metrics; one < layout->metrics + layout->metric_count; one++)
        metrics = with(metrics, json_pack("[ssiib]", one->name, one->about, one->least, one->most,
                                          one->is_share));
    for (int i = 0; i < layout->table_count; i++)
        if (layout->tables[i].path)
            tables = with(tables, table_to_json(&layout->tables[i]));
    for (int i = 0; i < layout->chart_count; i++)
        charts = with(charts, chart_to_json(&layout->charts[i]));
    return allocated(json_pack("{ss ss so so so so}", "trial_noun", layout->trial_noun, "one_trial",
                               layout->one_trial ? layout->one_trial : "", "outcomes", outcomes,
                               "metrics", metrics, "tables", tables, "charts", charts));
}

void release_json(void *json) {
    json_decref(json);
}

static const char *keep(Arena *arena, const char *text) {
    return text ? printable(arena, text, MAX_TEXT) : NULL;
}

static bool holds(const json_t *array, size_t least, size_t most) {
    return json_is_array(array) && json_array_size(array) >= least &&
           json_array_size(array) <= most;
}

static bool is_table_path(const char *path) {
    const char *slash = strrchr(path, '/');
    return *path == '/' && slash > path + 1 && slash[1];
}

bool axis_from_json(Axis *axis, Arena *arena, json_t *json) {
    json_t *labels = NULL;
    if (json_unpack(json, "{ss si si s?o}", "name", &axis->name, "size", &axis->size, "first",
                    &axis->first, "labels", &labels) ||
        axis->size < 1 || axis->size > MAX_CELLS || abs(axis->first / 2) > MAX_CELLS ||
        (labels && !holds(labels, (size_t)axis->size, (size_t)axis->size)))
        return false;
    axis->name = keep(arena, axis->name);
    const char **kept = labels ? arena_alloc(arena, sizeof *kept * (size_t)axis->size) : 0;
    for (int i = 0; kept && i < axis->size; i++)
        if (!(kept[i] = keep(arena, json_string_value(json_array_get(labels, (size_t)i)))))
            return false;
    axis->labels = kept;
    return true;
}

static bool table_from_json(Layout *layout, json_t *json) {
    const char *path, *about;
    json_t *list;
    if (json_unpack(json, "{ss ss so}", "path", &path, "about", &about, "axes", &list) ||
        !holds(list, 1, MAX_RANK) || !is_table_path(path) || find_table(layout, path))
        return false;
    Axis axes[MAX_RANK];
    int rank = (int)json_array_size(list);
    int64_t size = 1;
    for (int i = 0; i < rank; i++)
        if (!axis_from_json(&axes[i], layout->arena, json_array_get(list, (size_t)i)) ||
            (size *= axes[i].size) > MAX_CELLS - layout->cell_count)
            return false;
    add_table_of(layout, keep(layout->arena, path), keep(layout->arena, about), axes, rank);
    return true;
}

// `shape` is the sizes of the chart's ALONG axes, which the first slice sets and the others match.
static bool slice_from_json(const Layout *layout, Slice *slice, json_t *json, int drawn,
                            int shape[2]) {
    const char *path;
    int *at = slice->at, found = 0;
    if (json_unpack(json, "[s iiii]", &path, &at[0], &at[1], &at[2], &at[3]) ||
        !(slice->table = find_table(layout, path)))
        return false;
    for (int i = 0; i < slice->table->rank; i++) {
        int size = slice->table->axes[i].size;
        if (at[i] < ALONG || at[i] >= size)
            return false;
        if (at[i] != ALONG)
            continue;
        if (found == drawn || (shape[found] && shape[found] != size))
            return false;
        shape[found++] = size;
    }
    return found == drawn;
}

static bool chart_from_json(Layout *layout, json_t *json) {
    const char *kind_name, *title, *path = NULL, *along = NULL;
    int is_mean, is_headline, shape[2] = {0};
    json_t *list, *one;
    if (json_unpack(json, "{ss ss s?s s?s sb sb so}", "kind", &kind_name, "title", &title, "along",
                    &along, "path", &path, "is_mean", &is_mean, "is_headline", &is_headline,
                    "series", &list) ||
        !holds(list, 1, MAX_SERIES) || (path && !is_table_path(path)))
        return false;
    int kind = find_name(kind_name, chart_kinds, COUNT_OF(chart_kinds));
    if (kind < 0)
        return false;
    Chart *chart = add_chart(
        layout, (Chart){(ChartKind)kind, keep(layout->arena, title), keep(layout->arena, path),
                        is_mean, .is_headline = is_headline, .along = keep(layout->arena, along)});
    int drawn = kind == CHART_MAP ? 2 : 1;
    size_t i;
    json_array_foreach (list, i, one) {
        Series series = {0};
        json_t *count, *of = NULL;
        if (json_unpack(one, "{ss so s?o}", "label", &series.label, "count", &count, "of", &of) ||
            !slice_from_json(layout, &series.count, count, drawn, shape) ||
            (of && !slice_from_json(layout, &series.of, of, drawn, shape)))
            return false;
        series.label = keep(layout->arena, series.label);
        add_series(chart, series);
    }
    return true;
}

static bool find_list(const Layout *layout, const Table **table, const char *path, int size) {
    *table = find_table(layout, path);
    return *table && (*table)->rank == 1 && (*table)->size == size;
}

// The first release stored no scores, which then follow from the names.
static bool outcome_from_json(Layout *layout, json_t *json) {
    const char *name, *phrase;
    if (json_unpack(json, "[ss]", &name, &phrase))
        return false;
    add_outcome(layout, keep(layout->arena, name), keep(layout->arena, phrase));
    json_t *stored = json_array_get(json, 2);
    json_int_t score = json_integer_value(stored);
    if (score < NOT_ENDED || score > SCORES_A_WIN)
        return false;
    if (stored)
        layout->outcomes[layout->outcome_count - 1].score = (Score)score;
    return true;
}

// Nor did it say which metrics are shares: it took any from 0 to 1 for one.
static bool metric_from_json(Layout *layout, json_t *json) {
    const char *name, *about;
    int least, most;
    if (json_unpack(json, "[ssii]", &name, &about, &least, &most) || least > most)
        return false;
    json_t *is_share = json_array_get(json, 4);
    layout->metrics[layout->metric_count++] =
        (Metric){keep(layout->arena, name), keep(layout->arena, about), least, most,
                 .is_share = is_share ? json_is_true(is_share) : least == 0 && most == 1};
    return true;
}

bool layout_from_json(Layout *layout, Arena *arena, json_t *json) {
    memset(layout, 0, sizeof *layout);
    layout->arena = arena;
    const char *noun, *one_trial = "";
    json_t *outcomes, *metrics, *tables, *charts, *one;
    size_t i;
    if (json_unpack(json, "{ss s?s so so so so}", "trial_noun", &noun, "one_trial", &one_trial,
                    "outcomes", &outcomes, "metrics", &metrics, "tables", &tables, "charts",
                    &charts) ||
        !holds(outcomes, 1, MAX_OUTCOMES) || !holds(metrics, 1, MAX_METRICS) ||
        !holds(tables, 1, MAX_TABLES) || !holds(charts, 0, MAX_CHARTS))
        return false;
    layout->trial_noun = keep(layout->arena, noun);
    layout->one_trial = *one_trial ? keep(layout->arena, one_trial) : NULL;
    json_array_foreach (outcomes, i, one)
        if (!outcome_from_json(layout, one))
            return false;
    json_array_foreach (metrics, i, one)
        if (!metric_from_json(layout, one))
            return false;
    json_array_foreach (tables, i, one)
        if (!table_from_json(layout, one))
            return false;
    json_array_foreach (charts, i, one)
        if (!chart_from_json(layout, one))
            return false;
    return find_list(layout, &layout->outcome_counts, "/outcomes/count", layout->outcome_count) &&
           find_list(layout, &layout->metric_sums, "/metrics/sum", layout->metric_count) &&
           find_list(layout, &layout->metric_squares, "/metrics/sum_of_squares",
                     layout->metric_count);
}
