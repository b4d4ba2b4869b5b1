#include "games/counts.h"

#include "effects/load.h"

Axis side_axis(const Layout *layout) {
    return (Axis){"side", 2, outcome_axis(layout).labels, 0};
}

FallMap add_fall_map(Layout *layout, int width, int depth) {
    FallMap map = {.rows = (depth + INCH - 1) / INCH, .columns = (width + INCH - 1) / INCH};
    Axis sides = side_axis(layout);
    const Table *falls = add_table(
        layout, "/casualties/where", "Figures that fell in this square inch of the table", sides,
        {"inches_down", map.rows, NULL, 0}, {"inches_across", map.columns, NULL, 0});
    for (int side = 0; side < 2; side++) {
        const char *title =
            arena_format(layout->arena, "Where the figures of %s fall", sides.labels[side]);
        add_series(
            add_chart(layout, (Chart){CHART_MAP, title, .is_mean = true}),
            (Series){"figures a game in each square inch", .count = {falls, {side, ALONG, ALONG}}});
    }
    map.offset = falls->offset;
    return map;
}

Presence add_presence(Layout *layout, Axis steps, const char *name, const char *what) {
    Arena *arena = layout->arena;
    const char *trials = layout->trial_noun;
    Axis sides = side_axis(layout);
    const Table *running =
        add_table(layout, "/morale/running",
                  arena_format(arena, "The %s that reach this %s", trials, steps.name), steps);
    const Table *figures = add_table(
        layout, arena_format(arena, "/morale/%s", name),
        arena_format(arena, "%s after it, summed over those %s", what, trials), steps, sides);
    Chart *chart = add_chart(
        layout, (Chart){CHART_CURVE, arena_format(arena, "%s, in %s still running", what, trials),
                        arena_format(arena, "/morale/mean_%s", name), .is_mean = true});
    for (int side = 0; side < 2; side++)
        add_series(chart,
                   (Series){sides.labels[side], {figures, {ALONG, side}}, {running, {ALONG}}});
    return (Presence){running->offset, figures->offset, add_squares(layout, figures)->offset};
}

void add_effect_counts(Layout *layout, Effects *effects, const Node *root) {
    const char **names = arena_alloc(layout->arena, sizeof *names * (MAX_ENTRIES + MAX_IN_PLAY));
    Axis attributes = {"attribute", counted_names(root, names), names, 0};
    if (!attributes.size)
        return;
    effects->times_cells =
        add_table(layout, "/effects/times",
                  "Times that this attribute or house rule came into play", attributes)
            ->offset;
    const Table *trials =
        add_table(layout, "/effects/trials", "Trials in which it did so at least once", attributes);
    effects->trials_cells = trials->offset;
}

const Table *add_squares(Layout *layout, const Table *sums) {
    return add_table_of(
        layout, arena_format(layout->arena, "%s_squares", sums->path),
        arena_format(layout->arena, "As %s, with each trial's number squared", sums->path),
        sums->axes, sums->rank);
}

// A layout from a file may have anything under that name.
const Table *find_squares(const Layout *layout, const Table *sums) {
    Arena arena = {0};
    const Table *squares = find_table(layout, arena_format(&arena, "%s_squares", sums->path));
    arena_free(&arena);
    bool is_twin = squares && squares->rank == sums->rank;
    for (int i = 0; is_twin && i < sums->rank; i++)
        is_twin = squares->axes[i].size == sums->axes[i].size;
    return is_twin ? squares : NULL;
}

void fold_loss(const Layout *layout, int64_t *cells, int row, int metric) {
    const Table *by_outcome = find_table(layout, "/casualties/by_outcome");
    const Metric *lost = &layout->metrics[metric];
    int numbers = by_outcome->axes[by_outcome->rank - 1].size;
    int64_t *trials = cells + by_outcome->offset + row * layout->outcome_count * numbers;
    for (int outcome = 0; outcome < layout->outcome_count; outcome++, trials += numbers)
        for (int number = 0; number <= lost->most; number++)
            trials[number < numbers ? number : numbers - 1] +=
                CELL(cells, lost->histogram, outcome, number);
}

void fold_overall_losses(const Layout *layout, int64_t *cells) {
    const Table *overall = find_table(layout, "/casualties/overall");
    const int64_t *trials = cells + find_table(layout, "/casualties/by_outcome")->offset;
    int numbers = overall->axes[overall->rank - 1].size;
    for (int start = 0; start < overall->size; start += numbers)
        for (int outcome = 0; outcome < layout->outcome_count; outcome++)
            for (int number = 0; number < numbers; number++)
                cells[overall->offset + start + number] += *trials++;
}
