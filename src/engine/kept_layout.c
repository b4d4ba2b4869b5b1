#include "engine/kept_layout.h"

Axis copy_axis(Arena *arena, Axis axis) {
    const char **labels =
        axis.labels ? arena_alloc(arena, sizeof *labels * (size_t)axis.size) : NULL;
    for (int i = 0; labels && i < axis.size; i++)
        labels[i] = arena_copy(arena, axis.labels[i]);
    return (Axis){arena_copy(arena, axis.name), axis.size, labels, axis.first};
}

static void copy_table(Layout *kept, const Table *table) {
    Arena *arena = kept->arena;
    Axis axes[MAX_RANK];
    for (int i = 0; i < table->rank; i++)
        axes[i] = copy_axis(arena, table->axes[i]);
    add_table_of(kept, arena_copy(arena, table->path), arena_copy(arena, table->about), axes,
                 table->rank);
}

static const Table *same_table(const Layout *kept, const Table *table) {
    return table ? find_table(kept, table->path) : NULL;
}

static void copy_chart(Layout *kept, const Chart *original) {
    Chart *chart = add_chart(kept, *original);
    chart->title = arena_copy(kept->arena, chart->title);
    chart->along = arena_copy(kept->arena, chart->along);
    chart->path = arena_copy(kept->arena, chart->path);
    for (Series *one = chart->series; one < chart->series + chart->series_count; one++) {
        one->label = arena_copy(kept->arena, one->label);
        one->count.table = same_table(kept, one->count.table);
        one->of.table = same_table(kept, one->of.table);
    }
}

void copy_kept_layout(Layout *kept, Arena *arena, const Layout *layout) {
    kept->arena = arena;
    kept->trial_noun = arena_copy(arena, layout->trial_noun);
    kept->one_trial = arena_copy(arena, layout->one_trial);
    for (const Outcome *one = layout->outcomes; one < layout->outcomes + layout->outcome_count;
         one++)
        kept->outcomes[kept->outcome_count++] =
            (Outcome){arena_copy(arena, one->name), arena_copy(arena, one->phrase), one->score};
    for (const Metric *one = layout->metrics; one < layout->metrics + layout->metric_count; one++)
        kept->metrics[kept->metric_count++] =
            (Metric){arena_copy(arena, one->name), arena_copy(arena, one->about), one->least,
                     one->most, .is_share = one->is_share};
    for (int i = 0; i < layout->table_count; i++)
        if (layout->tables[i].path)
            copy_table(kept, &layout->tables[i]);
    for (int i = 0; i < layout->chart_count; i++)
        copy_chart(kept, &layout->charts[i]);
    kept->outcome_counts = same_table(kept, layout->outcome_counts);
    kept->metric_sums = same_table(kept, layout->metric_sums);
    kept->metric_squares = same_table(kept, layout->metric_squares);
}
