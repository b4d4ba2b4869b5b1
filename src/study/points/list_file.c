#include "study/points/list_file.h"

#include "base/error.h"
#include "base/text.h"
#include "store/sheet.h"
#include "store/study.h"
#include "study/index.h"

#include <math.h>
#include <string.h>

#define MOST_COST 1e6

typedef struct {
    Arena *arena;
    const Catalogue *catalogue;
    PriceList *list;
    const char **names, **bare_names; // of the items
    bool *is_listed;
    const char *plain[2]; // for each shop, what its figure's line has in brackets, or NULL
} Reader;

// Colons, commas and brackets make no difference to an item's name.
static const char *bare(Arena *arena, const char *name) {
    char *copy = arena_copy(arena, name);
    for (char *at = copy; (at = strpbrk(at, ":,()"));)
        *at = ' ';
    return copy;
}

// A figure's line may name another plain figure than this scenario's. -1 if there is no such item.
static int find_item(Reader *reader, const char *name) {
    const Catalogue *catalogue = reader->catalogue;
    const char *bracket = strchr(name, '(');
    const char *stem =
        bracket ? arena_copy_part(reader->arena, name, (size_t)(bracket - name)) : name;
    int found = -1, meanings = 0;
    for (int side = 0; side < 2; side++) {
        int item = catalogue->shops[side].figure_item;
        const char *own = catalogue->items[item].name;
        if (item && same_name(stem, arena_copy_part(reader->arena, own,
                                                    (size_t)(strstr(own, "figure (") - own) + 6))) {
            reader->plain[side] = bracket;
            found = item;
        }
    }
    if (found < 0)
        found = find_name(bare(reader->arena, name), reader->bare_names, catalogue->item_count);
    if (found >= 0)
        return found;
    for (int i = 0; i < catalogue->item_count; i++)
        if (catalogue->items[i].short_name && same_name(catalogue->items[i].short_name, name)) {
            found = i;
            meanings++;
        }
    return meanings == 1 ? found : -1;
}

static void release_study(void *study) {
    study_free(study);
}

static bool read_stored(Reader *reader, const char *path, Texts *notes, DaybreakError *error) {
    Study study = {0};
    RELEASE_AT_END(release_study, &study);
    if (!read_study(path, &study, error))
        return false;
    const Array *costs = find_array(&study, "/prices", "cost"),
                *most = find_array(&study, "/prices", "most");
    Texts unknown = {0};
    for (int i = 0; i < costs->size; i++) {
        const char *name = arena_copy(reader->arena, axis_label(reader->arena, costs->axes, i));
        int item = find_item(reader, name);
        if (item < 0 && !strstr(name, " with "))
            add_text(reader->arena, &unknown, name);
        if (item < 0 || !(fabs(number_in(costs, i)) <= MOST_COST))
            continue;
        reader->is_listed[item] = true;
        reader->list->costs[item] = number_in(costs, i);
        reader->list->most[item] = (int)fmin(MAX_BOUGHT, fmax(0, number_in(most, i)));
    }
    for (int side = 0; side < 2; side++)
        reader->list->budgets[side] =
            fmin(MOST_COST, fmax(0, fact_number(&study, side ? "second_budget" : "first_budget")));
    if (unknown.count)
        add_text(
            reader->arena, notes,
            arena_format(reader->arena, "The list has items that this scenario lacks: %s.",
                         printable(reader->arena, join_texts(reader->arena, unknown, ", "), 200)));
    return costs->size ||
           fail(error, DAYBREAK_BAD_INPUT, "'%s' has no prices: %s",
                printable(reader->arena, path, 4096), fact_text(&study, "no_prices"));
}

static int column_of(const Row *row, const char *const *headings) {
    for (; *headings; headings++)
        for (int i = 0; i < MAX_COLUMNS; i++)
            if (row->cells[i] && same_name(row->cells[i], *headings))
                return i;
    return -1;
}

#define ITEM_HEADINGS CHOICES("item", "name")
#define COST_HEADINGS CHOICES("cost", "price", "points")

static bool is_header(const Row *row) {
    return column_of(row, ITEM_HEADINGS) >= 0 && column_of(row, COST_HEADINGS) >= 0;
}

static void read_row(Reader *reader, const char *path, const Row *header, const Row *row,
                     Problems *problems) {
    Arena *arena = reader->arena;
    int named = column_of(header, ITEM_HEADINGS), priced = column_of(header, COST_HEADINGS),
        limited = column_of(header, CHOICES("most", "limit"));
    const char *name = row->cells[named] ? row->cells[named] : "", *cost = row->cells[priced],
               *most = limited < 0 ? NULL : row->cells[limited];
    int item = find_item(reader, name);
    double number = 0;
    if (item < 0 || reader->is_listed[item]) {
        mistake(problems, cell_origin(arena, path, row->number, named, "item"),
                item < 0 ? "there is no item '%s'. %s" : "'%s' is listed twice. Keep one.%s",
                printable(arena, name, 120),
                item < 0 ? suggestion(problems, name, reader->names, reader->catalogue->item_count)
                         : "");
        return;
    }
    reader->is_listed[item] = true;
    if (!cost || !parse_number(cost, &number) || fabs(number) > MOST_COST)
        mistake(
            problems, cell_origin(arena, path, row->number, priced, "cost"),
            "a cost cannot be '%s'. Give a number such as 12 or -1.5, or take the row out if it "
            "is not for sale.",
            printable(arena, cost ? cost : "", 40));
    reader->list->costs[item] = number;
    if (most && (!parse_whole_number(most, &number) || number < 1))
        mistake(problems, cell_origin(arena, path, row->number, limited, "most"),
                "the most cannot be '%s'. Give a whole number from 1, or leave it empty.",
                printable(arena, most, 40));
    else if (most)
        reader->list->most[item] = (int)fmin(number, MAX_BOUGHT);
}

static bool read_typed(Reader *reader, const char *path, DaybreakError *error) {
    Problems problems = {.arena = reader->arena};
    const char *shown = printable(reader->arena, path, 4096);
    const Row *header = read_sheet(path, NULL, is_header, &problems);
    if (!header && !problems.mistakes)
        mistake(
            &problems, (Origin){shown},
            "no row has the headings item and cost. 'daybreak price --csv' prints such a list.");
    for (const Row *row = header ? header->next : NULL; row; row = row->next)
        read_row(reader, shown, header, row, &problems);
    return no_mistakes(&problems, error);
}

static bool is_named_in(Arena *arena, const char *brackets, const Value *value) {
    char *rest = arena_copy(arena, brackets);
    for (const char *part; (part = strsep(&rest, "(),"));)
        if (*part && (same_name(part, value->words) || same_name(part, value->text)))
            return true;
    return false;
}

// A plain figure's Rep and weapon are in its own line. If that does not say which they are, they
// are this scenario's.
static void fill_in(const Reader *reader, int side) {
    const Shop *shop = &reader->catalogue->shops[side];
    double *costs = reader->list->costs;
    bool has_figure = reader->is_listed[shop->figure_item], has_sizes = false;
    if (shop->figure_item && !has_figure)
        costs[shop->figure_item] = 0;
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++) {
        if (trait->kind != BY_LEVEL && trait->kind != ONE_OF)
            continue;
        int plain = -1, listed = 0;
        for (int i = 0; i < trait->value_count; i++) {
            listed += reader->is_listed[trait->values[i].item];
            if (reader->plain[side] &&
                is_named_in(reader->arena, reader->plain[side], &trait->values[i]))
                plain = i;
        }
        if (plain < 0 && (!listed || (has_figure && !reader->plain[side])))
            plain = trait->usual;
        if (plain >= 0 && !reader->is_listed[trait->values[plain].item])
            costs[trait->values[plain].item] = 0;
    }
    for (int i = 0; shop->size_items && i < largest_band(shop); i++)
        has_sizes |= reader->is_listed[shop->size_items + i];
    for (int i = 0; shop->size_items && !has_sizes && i < largest_band(shop); i++)
        costs[shop->size_items + i] = 0;
}

bool read_price_list(Arena *arena, const Catalogue *catalogue, const char *path, PriceList *list,
                     Texts *notes, DaybreakError *error) {
    size_t count = (size_t)catalogue->item_count;
    *list = new_price_list(arena, catalogue);
    Reader reader = {arena,
                     catalogue,
                     list,
                     arena_alloc(arena, sizeof(char *) * count),
                     arena_alloc(arena, sizeof(char *) * count),
                     arena_alloc(arena, count)};
    for (size_t i = 0; i < count; i++) {
        reader.names[i] = catalogue->items[i].name;
        reader.bare_names[i] = bare(arena, reader.names[i]);
    }
    const char *ending = strrchr(path, '.');
    if (is_study_file(path, CHOICES("price"), 1)) {
        if (!read_stored(&reader, path, notes, error))
            return false;
    } else if (ending && !strcmp(ending, ".h5")) {
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--prices: '%s' is missing, or is not a result of 'daybreak price'.",
                    printable(arena, path, 4096));
    } else if (!read_typed(&reader, path, error)) {
        return false;
    }
    for (int side = 0; side < 2; side++)
        if (catalogue->shops[side].size)
            fill_in(&reader, side);
    return true;
}

PriceList army_price_list(Arena *arena, const Catalogue *catalogue) {
    PriceList list = new_price_list(arena, catalogue);
    list.is_printed = true;
    for (int i = 0; i < catalogue->item_count; i++)
        if (catalogue->items[i].hire)
            list.costs[i] = catalogue->items[i].hire->cost;
    list.budgets[0] = list.budgets[1] = catalogue->shops[0].game_budget;
    return list;
}

uint64_t hash_of_list(const PriceList *list) {
    uint64_t hash = mix((uint64_t)list->budgets[0], (uint64_t)list->budgets[1]);
    for (int i = 0; i < list->catalogue->item_count; i++)
        hash = mix(mix(hash, (uint64_t)list->most[i]),
                   isnan(list->costs[i]) ? INT64_MAX : (uint64_t)llround(list->costs[i] * 1e6));
    return hash;
}
