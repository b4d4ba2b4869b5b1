#include "report/page_json.h"

#include "base/text.h"
#include "report/format.h"

#include <math.h>
#include <string.h>

enum {
    WIDE_CHART_ROWS = 12,
    SHORT_LABEL = 8,
    WIDE_LABEL = 28,
    WIDE_TABLE_COLUMNS = 6,
    MAX_NUMBERED_COLUMNS = 14,
    MAX_NUMBERED_ROWS = 60,
};

static json_t *text_json(Arena *arena, const char *text) {
    return text ? json_string(printable(arena, text, 10000)) : NULL;
}

static json_t *table_json(const Grid *table) {
    if (!table->first)
        return NULL;
    json_t *rows = json_array(), *row = NULL;
    char align[MAX_GRID_COLUMNS + 1] = "";
    for (const GridCell *cell = table->first; cell; cell = cell->next) {
        if (!cell->column && json_array_append_new(rows, row = json_array()))
            break;
        json_array_append_new(row, json_string(cell->text));
        align[cell->column] = grid_aligns_left(table, cell->column) ? '<' : '>';
    }
    json_t *head = json_incref(json_array_get(rows, 0));
    json_array_remove(rows, 0);
    return json_pack("{ss so so}", "align", align, "head", head, "rows", rows);
}

static json_t *axis_json(Arena *arena, const Axis *axis) {
    json_t *labels = json_array();
    for (int i = 0; i < axis->size; i++)
        json_array_append_new(labels, text_json(arena, axis_label(arena, axis, i)));
    return json_pack("{so so}", "name", text_json(arena, axis->name), "labels", labels);
}

static bool is_numbered(const HeatMap *map) {
    return map->columns.size <= MAX_NUMBERED_COLUMNS && map->rows.size <= MAX_NUMBERED_ROWS &&
           !map->is_ground;
}

// A cell's figure and its interval.
static json_t *cell_words(Arena *arena, Interval value, bool is_share) {
    if (value.low == value.high)
        return json_pack("[s]", arena_format(arena, is_share ? "%.3g%%" : "%.4g",
                                             value.value * (is_share ? 100 : 1)));
    return json_pack("[ss*]", format_level(arena, value, is_share),
                     value.low < value.high ? format_level_range(arena, value, is_share) : NULL);
}

static json_t *heat_json(const HeatMap *map) {
    if (!map->values)
        return NULL;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *points = json_array(), *words = is_numbered(map) ? json_array() : NULL,
           *asides = map->asides ? json_array() : NULL;
    for (int i = 0; i < map->rows.size * map->columns.size; i++) {
        json_array_append_new(points, point_json(map->values[i]));
        if (words)
            json_array_append_new(words, cell_words(&arena, map->values[i], map->is_share));
        if (asides)
            json_array_append_new(asides, text_json(&arena, map->asides[i] ? map->asides[i] : ""));
    }
    return json_pack("{so so ss so* sb so* so so* so*}", "rows", axis_json(&arena, &map->rows),
                     "columns", axis_json(&arena, &map->columns), "unit",
                     map->is_share ? "share" : "number", "measure", text_json(&arena, map->measure),
                     "ground", map->is_ground, "scale",
                     map->least < map->most ? json_pack("[ff]", map->least, map->most) : NULL,
                     "points", points, "words", words, "asides", asides);
}

// The others go two abreast on a wide screen.
static bool is_wide(const Section *section) {
    if (section->heat.values)
        return !section->heat.is_ground &&
               section->heat.columns.size > (section->table.widths[0] > SHORT_LABEL
                                                 ? WIDE_TABLE_COLUMNS / 2
                                                 : WIDE_TABLE_COLUMNS);
    if (section->folds_table)
        return false;
    return !section->chart || section->table.widths[0] > WIDE_LABEL ||
           section->table.widths[WIDE_TABLE_COLUMNS - 2] ||
           json_array_size(json_object_get(section->chart, "labels")) > WIDE_CHART_ROWS;
}

static json_t *section_json(Arena *arena, const Section *section) {
    return json_pack("{so so* sb sb sb so* sO* so*}", "title", text_json(arena, section->title),
                     "note", text_json(arena, section->note), "detail",
                     section->audience == FOR_DETAIL || section->is_folded, "folds_table",
                     section->folds_table, "wide", is_wide(section), "table",
                     section->heat.values ? NULL : table_json(&section->table), "chart",
                     section->chart, "heat", heat_json(&section->heat));
}

static json_t *recipe_json(const Page *page) {
    json_t *files = json_array();
    for (int i = 0; i < page->file_count; i++)
        json_array_append_new(
            files, json_pack("{ss ss}", "name", page->file_names[i], "text", page->file_texts[i]));
    return json_pack("{ss ss so*}", "command", page->command, "version", page->version, "files",
                     files);
}

static json_t *paragraphs_json(Arena *arena, Texts texts) {
    json_t *list = json_array();
    for (int i = 0; i < texts.count; i++)
        json_array_append_new(list, text_json(arena, texts.at[i]));
    return list;
}

json_t *bare_page_json(const char *kind, const char *title) {
    return allocated(json_pack("{ss ss ss sb s[] s[] s[] ss s[]}", "kind", kind, "title", title,
                               "answer", "", "partial", false, "warnings", "changes", "description",
                               "provenance", "", "sections"));
}

json_t *page_json(const Page *page, const char *kind) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *json = bare_page_json(kind, printable(&arena, page->title, 10000));
    RELEASE_IF_OUT_OF_MEMORY(release_json, json);
    json_object_set_new(json, "answer", text_json(&arena, page->answer));
    json_object_set_new(json, "partial", json_boolean(page->is_partial));
    json_object_set_new(json, "warnings", paragraphs_json(&arena, page->warnings));
    json_object_set_new(json, "changes",
                        paragraphs_json(&arena, lines_of(&arena, page->setup.changes)));
    json_object_set_new(json, "description",
                        paragraphs_json(&arena, lines_of(&arena, page->setup.description)));
    json_object_set_new(
        json, "provenance",
        text_json(&arena, join_texts(&arena, lines_of(&arena, page->provenance), " ")));
    json_object_set_new(json, "recipe", recipe_json(page));
    for (const Section *section = page->first; section; section = section->next)
        json_array_append_new(json_object_get(json, "sections"), section_json(&arena, section));
    return json;
}

// Each frame gets its part of the story, and what is left makes a last frame.
json_t *replay_json(const json_t *drawn, const char *told, const char *title) {
    json_t *replay = allocated(json_deep_copy(drawn));
    json_t *frames = json_object_get(replay, "frames"), *frame;
    json_array_append(frames, json_object_get(replay, "last"));
    json_object_del(replay, "last");
    json_object_del(replay, "shown");
    json_object_set_new(replay, "title", json_string(title));
    size_t index, start = 0;
    json_array_foreach (frames, index, frame) {
        json_t *told_so_far = json_object_get(frame, "told");
        size_t end = told_so_far ? (size_t)json_integer_value(told_so_far) : strlen(told);
        json_object_set_new(frame, "words", json_stringn(told + start, end - start));
        json_object_del(frame, "told");
        start = end;
    }
    return replay;
}
