// A heat map as HTML: a shaded table while its numbers fit, and otherwise a picture.
#include "report/format.h"
#include "report/html.h"

#include <math.h>

enum {
    MAX_NUMBERED_COLUMNS = 14,
    MAX_NUMBERED_ROWS = 60,
    MAX_TITLED_CELLS = 10000,
    LEGEND_STOPS = 16
};

typedef struct {
    FILE *out;
    Arena arena;
    const HeatMap *map;
    double least, most;
} Painter;

// ColorBrewer's YlGnBu. It darkens steadily, so it reads in grey and with any colour vision.
static const char *colour_at(Painter *painter, double place) {
    static const double stops[][3] = {
        {255, 255, 217}, {199, 233, 180}, {65, 182, 196}, {34, 94, 168}, {8, 29, 88}};
    int below = (int)fmin(COUNT_OF(stops) - 2, place * (COUNT_OF(stops) - 1)), colour = 0;
    double part = place * (COUNT_OF(stops) - 1) - below;
    for (int i = 0; i < 3; i++)
        colour =
            colour << 8 | (int)(stops[below][i] + part * (stops[below + 1][i] - stops[below][i]));
    return arena_format(&painter->arena, "#%06x", colour);
}

// On a map of the table a few squares hold most of the counts, so a square root brings out the
// rest.
static double place_of(const Painter *painter, double value) {
    double place = fmin(1, fmax(0, (value - painter->least) / (painter->most - painter->least)));
    return painter->map->columns.labels ? place : sqrt(place);
}

static const char *words_for(Painter *painter, Interval value) {
    if (value.low == value.high)
        return arena_format(&painter->arena, painter->map->is_share ? "%.3g%%" : "%.4g",
                            value.value * (painter->map->is_share ? 100 : 1));
    return format_level(&painter->arena, value, painter->map->is_share);
}

static void put_label(Painter *painter, const Axis *axis, int index) {
    put_escaped(painter->out, axis_label(&painter->arena, axis, index));
}

static void put_aside(Painter *painter, int index, const char *before, const char *after) {
    const char *const *asides = painter->map->asides;
    if (!asides || !asides[index])
        return;
    fputs(before, painter->out);
    put_escaped(painter->out, asides[index]);
    fputs(after, painter->out);
}

static void put_numbered(Painter *painter) {
    FILE *out = painter->out;
    const HeatMap *map = painter->map;
    fprintf(out, "<div class=scroll><table class=heat>\n<tr><td><th colspan=%d>",
            map->columns.size);
    put_escaped(out, map->columns.name);
    fputs("\n<tr><th>", out);
    put_escaped(out, map->rows.name);
    for (int column = 0; column < map->columns.size; column++) {
        fputs("<th scope=col>", out);
        put_label(painter, &map->columns, column);
    }
    for (int i = 0; i < map->rows.size * map->columns.size; i++) {
        Interval value = map->values[i];
        if (i % map->columns.size == 0) {
            fputs("\n<tr><th scope=row>", out);
            put_label(painter, &map->rows, i / map->columns.size);
        }
        double place = place_of(painter, value.value);
        if (isnan(value.value))
            fputs("<td>-", out);
        else
            fprintf(out, "<td style=\"background:%s;color:%s\" title=\"%s\">%s",
                    colour_at(painter, place), place > 0.63 ? "#fff" : "#000",
                    value.low < value.high
                        ? format_level_range(&painter->arena, value, map->is_share)
                        : "",
                    words_for(painter, value));
        put_aside(painter, i, "<br><small>", "</small>");
    }
    fputs("\n</table></div>\n", out);
}

static void put_extent(Painter *painter, const char *way, const Axis *axis) {
    fputs(way, painter->out);
    put_escaped(painter->out, axis->name);
    fputs(" from ", painter->out);
    put_label(painter, axis, 0);
    fputs(" to ", painter->out);
    put_label(painter, axis, axis->size - 1);
}

// Numbered axes are distances, so their cells stay square.
static void put_picture(Painter *painter) {
    FILE *out = painter->out;
    const HeatMap *map = painter->map;
    int size = map->rows.size * map->columns.size;
    fprintf(out, "<svg class=heat role=img aria-label=\"Heat map\" viewBox=\"0 0 %d %d\"%s>\n",
            map->columns.size, map->rows.size,
            map->columns.labels ? " preserveAspectRatio=none style=\"aspect-ratio:3/2\"" : "");
    for (int i = 0; i < size; i++) {
        int row = i / map->columns.size, column = i % map->columns.size;
        if (isnan(map->values[i].value))
            continue;
        fprintf(out, "<rect x=%d y=%d width=1 height=1 fill=%s>", column, row,
                colour_at(painter, place_of(painter, map->values[i].value)));
        if (size <= MAX_TITLED_CELLS) {
            fputs("<title>", out);
            put_label(painter, &map->rows, row);
            fputs(", ", out);
            put_label(painter, &map->columns, column);
            fprintf(out, ": %s", words_for(painter, map->values[i]));
            put_aside(painter, i, " (", ")");
            fputs("</title>", out);
        }
        fputs("</rect>\n", out);
    }
    put_extent(painter, "</svg>\n<p class=note>Down: ", &map->rows);
    put_extent(painter, ". Across: ", &map->columns);
    fputs(".</p>\n", out);
}

void put_heat_map(FILE *out, const HeatMap *map) {
    Painter painter = {out, .map = map, NAN, NAN};
    RELEASE_AT_END(release_arena, &painter.arena);
    for (int i = 0; i < map->rows.size * map->columns.size; i++) {
        painter.least = fmin(painter.least, map->values[i].value);
        painter.most = fmax(painter.most, map->values[i].value);
    }
    (map->columns.size <= MAX_NUMBERED_COLUMNS && map->rows.size <= MAX_NUMBERED_ROWS
         ? put_numbered
         : put_picture)(&painter);
    if (painter.least < painter.most) {
        fprintf(out,
                "<p class=\"note legend\">%s <span style=\"background:linear-gradient(to right",
                words_for(&painter, (Interval){painter.least}));
        for (int i = 0; i <= LEGEND_STOPS; i++)
            fprintf(out, ",%s",
                    colour_at(&painter,
                              place_of(&painter, painter.least + (painter.most - painter.least) *
                                                                     i / LEGEND_STOPS)));
        fprintf(out, ")\"></span> %s</p>\n", words_for(&painter, (Interval){painter.most}));
    }
}
