#include "games/fall_chart.h"

FallMap add_fall_map(Layout *layout, int width, int depth) {
    FallMap map = {.rows = (depth + INCH - 1) / INCH, .columns = (width + INCH - 1) / INCH};
    Axis sides = {"side", 2, outcome_axis(layout).labels, 0};
    const Table *falls = add_table(
        layout, "/casualties/where", "Figures that fell in this square inch of the table", sides,
        {"inches_down", map.rows, NULL, 0}, {"inches_across", map.columns, NULL, 0});
    for (int side = 0; side < 2; side++) {
        const char *title =
            arena_format(layout->arena, "Where the figures of %s fall", sides.labels[side]);
        add_series(add_chart(layout, (Chart){CHART_MAP, title, .is_mean = true}),
                   (Series){"figures a game", .count = {falls, {side, ALONG, ALONG}}});
    }
    map.offset = falls->offset;
    return map;
}
