#include "engine/setup.h"

#include "base/text.h"
#include "scenario/source.h"
#include "scenario/yaml_text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_IN_HEADING = 6, MOST_LISTED = 200, LONGEST_CHANGE = 200 };

typedef struct {
    Arena *arena;
    const char *stock; // the stock scenario that it starts from, or NULL
    int count;
    const char *lines, *in_heading;
} Changes;

static bool is_stock(Origin at) {
    for (const StockFile *stock = stock_files; at.line && stock->name; stock++)
        if (!strcmp(stock->name, at.file))
            return true;
    return false;
}

static bool is_branch(const Node *node) {
    return node->kind == NODE_MAP && node->first;
}

// The last in the tree, since a stock scenario adds its keys after those that it extends.
static const char *stock_under(const Node *node) {
    const char *stock = !is_branch(node) && is_stock(node->at) ? node->at.file : NULL;
    FOR_EACH_CHILD (child, is_branch(node) ? node : NULL) {
        const char *below = stock_under(child);
        stock = below ? below : stock;
    }
    return stock;
}

static void add_change(Changes *changes, const char *path, const Node *value) {
    Arena *arena = changes->arena;
    if (++changes->count > MOST_LISTED)
        return;
    char *yaml = write_yaml(value, true);
    RELEASE_AT_END(free, yaml);
    const char *change = printable(arena, arena_format(arena, "%s=%s", path, yaml), LONGEST_CHANGE);
    changes->lines = arena_format(arena, "%s%s\n", changes->lines, change);
    if (changes->count <= MOST_IN_HEADING)
        changes->in_heading = arena_format(arena, "%s%s %s", changes->in_heading,
                                           changes->count > 1 ? "," : " with", change);
}

static void find_changes(Changes *changes, const Node *map, const char *above) {
    FOR_EACH_CHILD (child, map) {
        const char *path =
            arena_format(changes->arena, "%s%s%s", above, *above ? "." : "", child->key);
        if (is_branch(child))
            find_changes(changes, child, path);
        else if (!child->at.line || (changes->stock && !is_stock(child->at)))
            add_change(changes, path, child);
    }
}

Setup setup_of(Arena *arena, const DaybreakScenario *scenario) {
    Changes changes = {arena, stock_under(scenario->written), 0, "", ""};
    find_changes(&changes, scenario->written, "");
    const char *name = printable(arena, scenario->name, 1000), *said = changes.in_heading;
    if (changes.count > MOST_IN_HEADING)
        said = arena_format(arena, "%s and %d more", said, changes.count - MOST_IN_HEADING);
    bool is_stock_itself = false;
    for (const StockFile *stock = stock_files; stock->name; stock++)
        is_stock_itself |= same_name(stock->name, name);
    return (Setup){changes.stock && changes.count && !is_stock_itself
                       ? arena_format(arena, "%s (%s%s)", name, changes.stock, said)
                       : arena_format(arena, "%s%s", name, said),
                   changes.lines, arena_copy(arena, scenario->description),
                   arena_copy(arena, scenario->illegal ? scenario->illegal : "")};
}

const char *one_trial_of(Arena *arena, const Layout *layout) {
    int length = (int)strlen(layout->trial_noun);
    return layout->one_trial
               ? layout->one_trial
               : arena_format(arena, "%.*s", length - (length > 0), layout->trial_noun);
}
