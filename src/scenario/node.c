#include "scenario/node.h"

#include "base/text.h"

#include <string.h>

Node *node_new(Arena *arena, NodeKind kind, const char *key, Origin at) {
    Node *node = arena_alloc(arena, sizeof *node);
    *node = (Node){.kind = kind, .key = key, .key_at = at, .at = at};
    return node;
}

// Nearly all nodes are from their parent's file, and share its copy of the name.
static Node *clone_below(Arena *arena, const Node *node, const char *file, const char *file_copy) {
    Node *clone = arena_alloc(arena, sizeof *clone);
    *clone = *node;
    clone->key = arena_copy(arena, node->key);
    clone->text = arena_copy(arena, node->text);
    clone->at.file = node->at.file == file ? file_copy : arena_copy(arena, node->at.file);
    clone->key_at.file =
        node->key_at.file == node->at.file ? clone->at.file : arena_copy(arena, node->key_at.file);
    clone->first = clone->next = clone->removed = NULL;
    Node **end = &clone->first;
    FOR_EACH_CHILD (child, node) {
        *end = clone_below(arena, child, node->at.file, clone->at.file);
        end = &(*end)->next;
    }
    return clone;
}

Node *node_clone(Arena *arena, const Node *node) {
    return clone_below(arena, node, NULL, NULL);
}

void node_append(Node *parent, Node *child) {
    Node **end = &parent->first;
    while (*end)
        end = &(*end)->next;
    *end = child;
    child->next = NULL;
}

Node *node_take(Node *map, const char *name) {
    if (!map || map->kind != NODE_MAP)
        return NULL;
    Node **slot = &map->first;
    while (*slot && !same_name((*slot)->key, name))
        slot = &(*slot)->next;
    Node *entry = *slot;
    if (entry)
        *slot = entry->next;
    return entry;
}

void node_set_author(Node *node, Author author) {
    node->author = author;
    FOR_EACH_CHILD (child, node)
        node_set_author(child, author);
}

// The stock entries that a replacing map lacks are removed as if by null, so that a mistake can say
// so when the rulebook still names one.
static void remove_stock_entries(Node *base, Node *over) {
    for (Node *entry = base->first, *next; entry; entry = next) {
        next = entry->next;
        if (entry->author == BY_USER || node_entry(over, entry->key))
            continue;
        *entry = (Node){NODE_NULL,       entry->key,           "null", over->key_at, over->at,
                        .removes = true, .removes_stock = true};
        node_append(over, entry);
    }
}

// Where in a list the item is that a key such as "2" stands for, or NULL.
static Node **slot_of_position(Node *list, const char *key) {
    double position;
    if (!parse_whole_number(key, &position) || position < 1 || position > node_count(list))
        return NULL;
    return position == 1 ? &list->first : &node_nth(list, (int)position - 2)->next;
}

// Lays a map whose keys are all positions on the items of a list of maps. False if they are not.
static bool merge_by_position(Node *list, Node *over) {
    FOR_EACH_CHILD (child, over)
        if (!slot_of_position(list, child->key) || child->kind != NODE_MAP)
            return false;
    for (Node *child = over->first, *next; child; child = next) {
        next = child->next;
        Node **slot = slot_of_position(list, child->key), *after = (*slot)->next;
        *slot = node_merge(*slot, child);
        (*slot)->next = after;
    }
    return over->first;
}

Node *node_merge(Node *base, Node *over) {
    bool has_items = base->kind == NODE_LIST && base->first && base->first->kind == NODE_MAP;
    if (has_items && over->kind == NODE_MAP && !over->replaces && merge_by_position(base, over))
        return base;
    if (has_items && over->is_path)
        over->items_hidden = node_count(base);
    if (base->kind == NODE_MAP && over->replaces)
        remove_stock_entries(base, over);
    if (base->kind != NODE_MAP || over->kind != NODE_MAP || over->replaces) {
        over->key = base->key;
        over->added = base->added;
        over->removes |= over->kind == NODE_NULL && (base->kind != NODE_NULL || base->removes);
        over->removes_stock |= over->kind == NODE_NULL && base->author != BY_USER;
        return over;
    }
    bool inherits = base->first != NULL;
    for (Node *child = over->first, *next; child; child = next) {
        next = child->next;
        Node **slot = &base->first;
        while (*slot && !same_name((*slot)->key, child->key))
            slot = &(*slot)->next;
        Node *after = *slot ? (*slot)->next : NULL;
        child->added |= !*slot && inherits;
        *slot = *slot ? node_merge(*slot, child) : child;
        (*slot)->next = after;
    }
    if (over->author == BY_USER && (base->author != BY_USER || over->at.line)) {
        base->at = over->at;
        base->key_at = over->key_at;
    }
    return base;
}

Node *node_imply(Arena *arena, Node *map, const char *key, const char *text) {
    if (!map || map->kind != NODE_MAP || node_at(map, key))
        return NULL;
    Node *node = node_entry(map, key);
    if (!node)
        node_append(map, node = node_new(arena, NODE_NULL, key, map->key_at));
    node->kind = text ? NODE_TEXT : NODE_LIST;
    node->text = text;
    node->author = BY_SUGGESTION;
    return node;
}

Node *node_first(const Node *parent) {
    return parent ? parent->first : NULL;
}

int node_count(const Node *parent) {
    int count = 0;
    FOR_EACH_CHILD (child, parent)
        count++;
    return count;
}

Node *node_nth(const Node *parent, int index) {
    FOR_EACH_CHILD (child, parent)
        if (index-- == 0)
            return child;
    return NULL;
}

Node *node_entry(const Node *map, const char *name) {
    FOR_EACH_CHILD (child, map)
        if (child->key && same_name(child->key, name))
            return child;
    return NULL;
}

int node_index(const Node *map, const char *name) {
    int index = 0;
    FOR_EACH_CHILD (child, map) {
        if (child->key && same_name(child->key, name))
            return index;
        index++;
    }
    return -1;
}

static bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

__attribute__((noinline)) static bool is_first_key_in_full(const char *key, const char *path) {
    char name[4 * MAX_NAME_LENGTH + 1];
    size_t length = strcspn(path, ".");
    if (length >= sizeof name)
        return false;
    *(char *)mempcpy(name, path, length) = '\0';
    return same_name(key, name);
}

// What follows the path's first key, if that is `key`, and otherwise NULL. Building a model takes
// a thousand look-ups, in which keys are either spelt alike or differ in a plain letter.
static inline const char *after_key(const char *key, const char *path) {
    size_t i = 0;
    while (key[i] == path[i] && key[i] && key[i] != '.')
        i++;
    bool path_ends = !path[i] || path[i] == '.';
    if (path_ends && !key[i])
        return path + i;
    if ((path_ends || is_small_letter(path[i])) && (!key[i] || is_small_letter(key[i])))
        return NULL;
    return is_first_key_in_full(key, path) ? strchrnul(path, '.') : NULL;
}

Node *node_at(const Node *root, const char *path) {
    for (Node *child = node_first(root); child; child = child->next) {
        const char *key = child->key, *rest = "";
        if (key != path &&
            (!key || (*key != *path && is_small_letter(*key) && is_small_letter(*path)) ||
             !(rest = after_key(key, path))))
            continue;
        return child->kind == NODE_NULL ? NULL : *rest ? node_at(child, rest + 1) : child;
    }
    return NULL;
}

int number_at(const Node *root, const char *path) {
    const Node *node = node_at(root, path);
    return node ? node->number : 0;
}

const char *text_at(const Node *root, const char *path) {
    const Node *node = node_at(root, path);
    return node && node->text ? node->text : "";
}

uint32_t set_at(const Node *root, const char *path) {
    uint32_t set = 0;
    FOR_EACH_CHILD (item, node_at(root, path))
        if (item->number >= 0 && item->number < 32)
            set |= 1U << item->number;
    return set;
}

const char **node_keys(Arena *arena, const Node *map) {
    const char **keys = arena_alloc(arena, sizeof *keys * (size_t)(node_count(map) + 1));
    int count = 0;
    FOR_EACH_CHILD (child, map)
        keys[count++] = child->key;
    return keys;
}
