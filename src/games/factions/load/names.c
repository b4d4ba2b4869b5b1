#include "games/factions/load/names.h"

#include "base/text.h"

#include <string.h>

static bool is_joined_name(Arena *arena, const char *name, const char *first, const char *second) {
    return *first && *second && same_name(name, arena_format(arena, "%s %s", first, second));
}

const Node *find_weapon(Arena *arena, const Node *weapons, const char *name) {
    const Node *found = node_entry(weapons, name);
    FOR_EACH_CHILD (weapon, found ? NULL : weapons) {
        const char *type = text_at(weapon, "type");
        if (!weapon->key || !(is_joined_name(arena, name, weapon->key, type) ||
                              is_joined_name(arena, weapon->key, name, type)))
            continue;
        if (found)
            return NULL; // it could be either
        found = weapon;
    }
    return found;
}

Node *split_weapon_set(Arena *arena, const char *set, Origin at) {
    Node *list = node_new(arena, NODE_LIST, NULL, at);
    while (*(set += strspn(set, "+& "))) {
        int length = (int)strcspn(set, "+&"), kept = length;
        while (set[kept - 1] == ' ')
            kept--;
        Node *name = node_new(arena, NODE_TEXT, NULL, at);
        name->text = arena_format(arena, "%.*s", kept, set);
        node_append(list, name);
        set += length;
    }
    return list;
}

// The class with this key, or else the only one called GANG NAME. `gang` is "" for any.
static const Node *find_class(Arena *arena, const Node *classes, const char *name,
                              const char *gang) {
    const Node *found = node_entry(classes, name);
    FOR_EACH_CHILD (class, found ? NULL : classes) {
        const char *own = text_at(class, "gang");
        if (!class->key || !is_joined_name(arena, class->key, own, name) ||
            (*gang && !same_name(gang, own)))
            continue;
        if (found)
            return NULL;
        found = class;
    }
    return found;
}

// That of the first model whose class leaves no doubt, or else the side's own name.
static const char *gang_of(Arena *arena, const Node *classes, const Node *side) {
    FOR_EACH_CHILD (model, node_at(side, "models")) {
        const char *gang = text_at(find_class(arena, classes, text_at(model, "class"), ""), "gang");
        if (*gang)
            return gang;
    }
    return side->key;
}

// A gang's own version of a weapon is called GANG NAME, and comes first.
static void respell_weapon(Arena *arena, const Node *weapons, const char *gang, Node *name) {
    const Node *found = node_entry(weapons, arena_format(arena, "%s %s", gang, name->text));
    if (found || (found = find_weapon(arena, weapons, name->text)))
        name->text = found->key;
}

static void respell_weapons(Arena *arena, const Node *weapons, const char *gang, Node *carried) {
    if (!carried || carried->kind == NODE_MAP)
        return;
    Node *written = carried->kind == NODE_LIST ? carried->first : node_clone(arena, carried);
    carried->kind = NODE_LIST;
    carried->first = NULL;
    for (Node *next; written; written = next) {
        next = written->next;
        bool is_set = written->kind == NODE_TEXT && strpbrk(written->text, "+&") &&
                      !node_entry(weapons, written->text);
        if (is_set)
            FOR_EACH_CHILD (name, split_weapon_set(arena, written->text, written->at))
                node_append(carried, node_clone(arena, name));
        else
            node_append(carried, written);
    }
    FOR_EACH_CHILD (name, carried)
        if (name->kind == NODE_TEXT)
            respell_weapon(arena, weapons, gang, name);
}

void respell_models(Arena *arena, const Node *root, Node *side) {
    const Node *classes = node_at(root, "classes");
    const char *gang = gang_of(arena, classes, side);
    FOR_EACH_CHILD (model, node_at(side, "models")) {
        Node *name = node_at(model, "class");
        const Node *class = find_class(arena, classes, text_at(model, "class"), gang);
        if (class && name && name->kind == NODE_TEXT)
            name->text = class->key;
        respell_weapons(arena, node_at(root, "weapons"), text_at(class, "gang"),
                        node_at(model, "weapons"));
    }
}
