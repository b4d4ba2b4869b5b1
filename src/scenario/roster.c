#include "scenario/roster.h"

#include "base/text.h"

#include <string.h>

static Node *map_at(const Node *root, const char *key) {
    Node *map = node_at(root, key);
    return map && map->kind == NODE_MAP ? map : NULL;
}

const Setting *band_settings(const Setting *table) {
    const Setting *fields[MAX_FIELDS];
    for (int count = setting_fields(table, fields), i = 0; i < count; i++)
        if (!strcmp(fields[i]->key, "bands"))
            return fields[i]->fields;
    return NULL;
}

bool is_roster(const Node *root) {
    return map_at(root, "bands") && !node_at(root, "sides");
}

static void add_side(Arena *arena, Node *sides, const char *name, const Node *band) {
    Node *side = node_new(arena, NODE_MAP, name, band->key_at);
    node_imply(arena, side, "band", band->key);
    node_append(sides, side);
}

void imply_sides(Arena *arena, Node *root) {
    const Node *first = NULL, *second = NULL;
    FOR_EACH_CHILD (band, is_roster(root) ? node_at(root, "bands") : NULL)
        if (band->kind == NODE_MAP && !second)
            *(first ? &second : &first) = band;
    if (!first)
        return;
    Node *sides = node_new(arena, NODE_MAP, "sides", node_at(root, "bands")->key_at);
    sides->author = BY_SUGGESTION;
    add_side(arena, sides, first->key, first);
    if (second)
        add_side(arena, sides, second->key, second);
    else
        add_side(arena, sides, arena_format(arena, "%s 2", printable(arena, first->key, 40)),
                 first);
    node_take(root, "sides");
    node_append(root, sides);
}

bool has_implied_sides(const Node *root) {
    return map_at(root, "bands") && map_at(root, "sides") &&
           map_at(root, "sides")->author == BY_SUGGESTION;
}

void lay_over(Node *root, Node *over) {
    static const char *const who_they_are[] = {"class", "figures", "size",
                                               "crew",  "models",  "chems"};
    FOR_EACH_CHILD (side, map_at(over, "sides")) {
        Node *old = node_entry(map_at(root, "sides"), side->key);
        if (!old && has_implied_sides(root))
            node_take(root, "sides");
        for (int i = 0; i < COUNT_OF(who_they_are) && node_at(side, "band"); i++)
            node_take(old, who_they_are[i]);
    }
    node_merge(root, over);
}

// To a side, its band is like stock data: a null must be kept to go on removing one of its figures.
static void treat_as_stock(Node *node) {
    node->author = BY_RULEBOOK;
    node->added = node->replaces = false;
    for (Node **slot = &node->first; *slot;) {
        if ((*slot)->key && (*slot)->kind == NODE_NULL && (*slot)->removes) {
            *slot = (*slot)->next;
        } else {
            treat_as_stock(*slot);
            slot = &(*slot)->next;
        }
    }
}

static void field_band(Arena *arena, Node *side, const Node *band) {
    Node *start = node_clone(arena, band), own = *side;
    treat_as_stock(start);
    own.replaces = false;
    side->first = node_merge(start, &own)->first;
}

void prepare_roster(const Setting *table, void (*prepare)(Node *root, Problems *problems),
                    Node *root, Problems *problems) {
    if (!map_at(root, "bands"))
        return;
    if (!band_settings(table)) { // `bands` is then the one mistake
        if (has_implied_sides(root))
            node_take(root, "sides");
        return;
    }
    int seat = 0;
    FOR_EACH_CHILD (side, map_at(root, "sides")) {
        const Node *band = node_entry(node_at(root, "bands"), text_at(side, "band"));
        side->added &= !node_at(side, "band"); // it is described in full, so no slip in a name
        if (seat++ < 2 && node_at(side, "band") && band && band->kind == NODE_MAP)
            field_band(problems->arena, side, band);
    }
    if (!prepare)
        return;
    Node *bands = node_take(root, "bands"), *stand_in = node_clone(problems->arena, root);
    node_take(stand_in, "sides");
    bands->key = "sides";
    node_append(stand_in, bands);
    prepare(stand_in, problems);
    bands = node_take(stand_in, "sides");
    bands->key = "bands";
    node_append(root, bands);
}

static void check_size(const Node *band, const Node *figures, Problems *problems) {
    int count = 0;
    FOR_EACH_CHILD (figure, figures)
        count += number_at(figure, "count");
    if (count > figures->setting->high)
        mistake(problems, band->key_at, "band '%s' has %d %s. The most is %d.", band->key, count,
                figures->key, figures->setting->high);
}

void finish_roster(Node *root, Problems *problems) {
    if (!node_at(root, "bands"))
        return;
    FOR_EACH_CHILD (band, node_at(root, "bands"))
        for (Node **slot = &band->first; *slot;) {
            if ((*slot)->setting->type == SETTING_NAMED)
                check_size(band, *slot, problems);
            if ((*slot)->author == BY_SUGGESTION)
                *slot = (*slot)->next;
            else
                slot = &(*slot)->next;
        }
    forget_repeats(problems, " sides.", " bands.");
}
