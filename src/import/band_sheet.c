#include "import/band_sheet.h"

#include "base/text.h"
#include "scenario/roster.h"

#include <string.h>

typedef enum { IGNORED, BAND_NAME, FIGURE_NAME, OF_FIGURE, OF_BAND } Role;

typedef struct {
    Role role;
    const char *key;
    const Setting *setting;
} Column;

// Every column that a game understands. A figure's setting hides its side's of the same key.
typedef struct {
    int count;
    Column at[2 + 2 * MAX_FIELDS];
    const char *figures_key; // what the game calls a side's figures
} Headings;

typedef struct {
    Arena *arena;
    Problems *problems;
    const char *path, *figures_key;
    const Row *header;
    Column columns[MAX_COLUMNS];
    int band_column, figure_column; // -1 if there is none
} Sheet;

static const char *const other_headings[][2] = {
    {"side", "band"},      {"team", "band"},          {"gang", "band"},
    {"crew", "band"},      {"band name", "band"},     {"name", "figure"},
    {"model", "figure"},   {"figure name", "figure"}, {"number", "count"},
    {"quantity", "count"}, {"qty", "count"},          {"reputation", "rep"},
    {"gun", "weapon"},     {"melee", "melee_weapon"}, {"model name", "figure"},
};

static void add_headings(Headings *headings, const Setting *group, Role role) {
    const Setting *fields[MAX_FIELDS];
    for (int count = setting_fields(group, fields), i = 0; i < count; i++)
        if (fields[i]->type != SETTING_GROUP && fields[i]->type != SETTING_NAMED)
            headings->at[headings->count++] = (Column){role, fields[i]->key, fields[i]};
}

static Headings headings_of(const Game *game) {
    Headings headings = {
        2, {{BAND_NAME, "band"}, {FIGURE_NAME, "figure"}}, strrchr(game->bands[0], '.') + 1};
    const Setting *band = band_settings(&game->settings), *fields[MAX_FIELDS];
    for (int count = setting_fields(band, fields), i = 0; i < count; i++)
        if (!strcmp(fields[i]->key, headings.figures_key))
            add_headings(&headings, fields[i]->fields, OF_FIGURE);
    add_headings(&headings, band, OF_BAND);
    return headings;
}

// Whether one is the other with an "s" on its end, or both are the same.
static bool same_but_for_plural(const char *heading, const char *key) {
    char shorter[MAX_NAME_LENGTH] = "", longer[MAX_NAME_LENGTH] = "";
    size_t length = strnlen(key, MAX_NAME_LENGTH - 2);
    memcpy(shorter, key, length - (key[length - 1] == 's'));
    *(char *)mempcpy(longer, key, length) = 's';
    return same_name(heading, key) || same_name(heading, shorter) || same_name(heading, longer);
}

static Column find_column(const Headings *headings, const char *heading) {
    for (int i = 0; i < COUNT_OF(other_headings); i++)
        if (same_name(heading, other_headings[i][0]))
            heading = other_headings[i][1];
    for (int i = 0; i < headings->count; i++)
        if (same_name(heading, headings->at[i].key))
            return headings->at[i];
    for (int i = 0; i < headings->count; i++)
        if (same_but_for_plural(heading, headings->at[i].key))
            return headings->at[i];
    return (Column){IGNORED};
}

bool is_band_header(const Row *row) {
    for (const Game *const *game = games; *game; game++) {
        if (!band_settings(&(*game)->settings))
            continue;
        Headings headings = headings_of(*game);
        bool has_figure = false, has_other = false;
        for (int i = 0; i < MAX_COLUMNS; i++) {
            Role role = row->cells[i] ? find_column(&headings, row->cells[i]).role : IGNORED;
            has_figure |= role == FIGURE_NAME;
            has_other |= role != FIGURE_NAME && role != IGNORED;
        }
        if (has_figure && has_other)
            return true;
    }
    return false;
}

static Origin origin_of(const Sheet *sheet, const Row *row, int column) {
    return cell_origin(sheet->arena, sheet->path, row->number, column,
                       row == sheet->header ? NULL : sheet->header->cells[column]);
}

// A slip in a heading would quietly give every figure the default, so that is a mistake.
static void report_unknown_column(const Sheet *sheet, const Headings *headings, int column) {
    const char *heading = sheet->header->cells[column], *keys[COUNT_OF(headings->at)];
    bool is_slip = false;
    for (int i = 0; i < headings->count; i++) {
        keys[i] = headings->at[i].key;
        is_slip |= name_distance(heading, keys[i]) <= (int)(strlen(keys[i]) + 1) / 4;
    }
    (is_slip ? mistake : warning)(
        sheet->problems, origin_of(sheet, sheet->header, column), "there is no column '%s'%s. %s",
        printable(sheet->arena, heading, 80), is_slip ? "" : ", so it is left out",
        suggestion(sheet->problems, heading, keys, headings->count));
}

// Returns how many are unknown.
static int read_header(Sheet *sheet, const Game *game) {
    Headings headings = headings_of(game);
    sheet->figures_key = headings.figures_key;
    int unknown = 0;
    for (int i = 0; i < MAX_COLUMNS; i++) {
        if (!sheet->header->cells[i])
            continue;
        Column column = sheet->columns[i] = find_column(&headings, sheet->header->cells[i]);
        if (column.role == IGNORED) {
            report_unknown_column(sheet, &headings, i);
            unknown++;
        }
        for (int other = 0; other < i && column.role != IGNORED; other++)
            if (sheet->columns[other].key == column.key)
                mistake(sheet->problems, origin_of(sheet, sheet->header, i),
                        "this is a second column for %s. Keep one.", column.key);
        sheet->band_column = column.role == BAND_NAME ? i : sheet->band_column;
        sheet->figure_column = column.role == FIGURE_NAME ? i : sheet->figure_column;
    }
    return unknown;
}

static Node *text_node(Arena *arena, const char *text, Origin at) {
    Node *node = node_new(arena, NODE_TEXT, NULL, at);
    node->text = text;
    return node;
}

static Node *read_list(Arena *arena, const char *text, Origin at) {
    Node *list = node_new(arena, NODE_LIST, NULL, at);
    for (int count = 0; *text && count < MAX_ENTRIES; count++) {
        size_t length = strcspn(text, ";,|\n");
        const char *item = trimmed(arena, text, length);
        if (item && !same_name(item, "none") && !same_name(item, "-"))
            node_append(list, text_node(arena, item, at));
        text += length + (text[length] != '\0');
    }
    return list;
}

static Node *read_cell(const Sheet *sheet, const Row *row, int column) {
    static const char *const ticks[] = {"n", "y", "0", "1", "-", "x", "\u2717", "\u2713"};
    const Setting *setting = sheet->columns[column].setting;
    const char *text = row->cells[column];
    int tick = setting->type == SETTING_BOOLEAN ? find_name(text, ticks, COUNT_OF(ticks)) : -1;
    if (tick >= 0)
        text = tick % 2 ? "true" : "false";
    Node *node = (setting->list_of ? read_list : text_node)(sheet->arena, text,
                                                            origin_of(sheet, row, column));
    node->key = setting->key;
    return node;
}

static Node *add_map(const Sheet *sheet, Node *parent, const char *key, Origin at) {
    if (node_count(parent) == MAX_ENTRIES) {
        mistake(sheet->problems, at, "there are more than %d %s.", MAX_ENTRIES, parent->key);
        return NULL;
    }
    Node *map = node_new(sheet->arena, NODE_MAP, key, at);
    node_append(parent, map);
    return map;
}

// An empty cell, as under a merged one, means the band of the row above. A sheet with no column of
// bands is one band, named after its file.
static Node *find_band(const Sheet *sheet, const Row *row, Node *bands, Node *above) {
    const char *name = sheet->band_column < 0 ? NULL : row->cells[sheet->band_column];
    if (!name && above)
        return above;
    Origin at = origin_of(sheet, row, sheet->band_column < 0 ? 0 : sheet->band_column);
    if (sheet->band_column < 0) {
        const char *file = basename(sheet->path);
        name = printable(sheet->arena,
                         arena_format(sheet->arena, "%.*s", (int)strcspn(file, "."), file), 60);
    } else if (!name) {
        mistake(sheet->problems, at, "the first row needs its band's name.");
        return NULL;
    }
    Node *band = node_entry(bands, name);
    return band ? band : add_map(sheet, bands, name, at);
}

static Node *add_figure(const Sheet *sheet, const Row *row, Node *band) {
    const char *name = row->cells[sheet->figure_column];
    Origin at = origin_of(sheet, row, sheet->figure_column);
    Node *figures = node_entry(band, sheet->figures_key);
    figures = figures ? figures : add_map(sheet, band, sheet->figures_key, band->at);
    const Node *earlier = node_entry(figures, name);
    if (earlier)
        mistake(
            sheet->problems, at,
            "band '%s' has '%s' already, at %s. Give this one another name, or that one a count.",
            printable(sheet->arena, band->key, 80), printable(sheet->arena, name, 80),
            earlier->at.file);
    return earlier ? node_new(sheet->arena, NODE_MAP, name, at) : add_map(sheet, figures, name, at);
}

static void set_band_value(const Sheet *sheet, Node *band, Node *value) {
    const Node *earlier = node_entry(band, value->key);
    if (!earlier) {
        node_append(band, value);
        return;
    }
    bool is_same = value->text ? same_name(value->text, earlier->text)
                               : node_count(value) == node_count(earlier);
    FOR_EACH_CHILD (item, is_same ? value : NULL) {
        bool is_there = false;
        FOR_EACH_CHILD (other, earlier)
            is_there |= same_name(item->text, other->text);
        is_same &= is_there;
    }
    if (!is_same)
        mistake(sheet->problems, value->at, "a whole band has one %s, and this differs from %s.",
                value->key, earlier->at.file);
}

// False if there is no room for more.
static bool read_row(const Sheet *sheet, const Row *row, Node *band) {
    Node *figure = NULL;
    if (row->cells[sheet->figure_column] && !(figure = add_figure(sheet, row, band)))
        return false;
    for (int i = 0; i < MAX_COLUMNS; i++) {
        Role role = row->cells[i] ? sheet->columns[i].role : IGNORED;
        if (row->cells[i] && !sheet->header->cells[i])
            mistake(sheet->problems, origin_of(sheet, row, i),
                    "'%s' is in a column with no heading. Give it one, or put quotes around a cell "
                    "that holds a separator.",
                    printable(sheet->arena, row->cells[i], 80));
        else if (role == OF_BAND)
            set_band_value(sheet, band, read_cell(sheet, row, i));
        else if (role == OF_FIGURE && figure)
            node_append(figure, read_cell(sheet, row, i));
        else if (role == OF_FIGURE)
            mistake(sheet->problems, origin_of(sheet, row, sheet->figure_column),
                    "this row has no figure's name. Give one, or delete the row if it is a total.");
    }
    return true;
}

static bool repeats_header(const Sheet *sheet, const Row *row) {
    for (int i = 0; i < MAX_COLUMNS; i++)
        if (sheet->header->cells[i] &&
            !(row->cells[i] && same_name(row->cells[i], sheet->header->cells[i])))
            return false;
    return true;
}

int read_bands(const Game *game, const char *path, const Row *header, Node *bands,
               Problems *problems) {
    Sheet sheet = {problems->arena, problems, path, .header = header, .band_column = -1};
    int unknown = read_header(&sheet, game);
    if (!header->next)
        mistake(problems, (Origin){path}, "there are no rows under the headings in row %d.",
                header->number);
    Node *band = NULL;
    for (const Row *row = header->next; row; row = row->next)
        if (!repeats_header(&sheet, row) &&
            (!(band = find_band(&sheet, row, bands, band)) || !read_row(&sheet, row, band)))
            break;
    return unknown;
}
