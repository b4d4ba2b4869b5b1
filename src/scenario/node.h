// A scenario as a tree that remembers where each part was written. Nodes live in an arena.
//
// Readers take NULL for "not there", so lookups chain without checks.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *file; // or the option that said it
    int line, column; // 0 for an option
} Origin;

typedef enum { NODE_NULL, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

// Who wrote a node. A suggestion that names something which the user has removed is dropped; for
// the others that is a mistake.
typedef enum { BY_USER, BY_RULEBOOK, BY_SUGGESTION } Author;

typedef struct Node {
    NodeKind kind;
    const char *key; // NULL in a list
    const char *text;
    Origin key_at, at;
    struct Node *first, *next;

    Author author;
    bool replaces;      // a map with the tag !replace, which hides the maps beneath it
    bool added;         // a key that the files beneath did not have
    bool removes;       // a null that met something to remove
    bool removes_stock; // ... which was not the user's own
    bool is_path;       // a map that only stands for one key of a change's path
    int items_hidden;   // ... and met a list of so many maps, without saying which it meant

    // Filled in by checking. `number` is an integer, 0 or 1, a chance in millionths, a choice's
    // index, or the index of the entry that a name refers to (-1 for one of its other choices).
    const struct Setting *setting;
    int number;
    struct Node *removed; // nulls that must be written out again to get the same scenario
} Node;

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (Node *child = node_first(parent); (child); (child) = (child)->next)

Node *node_new(Arena *arena, NodeKind kind, const char *key, Origin at);
Node *node_clone(Arena *arena, const Node *node);
void node_append(Node *parent, Node *child);
// Moves a map's entry out of it. NULL if it has none of that name.
Node *node_take(Node *map, const char *name);
void node_set_author(Node *node, Author author);
// `over` laid on `base`: maps merge key by key, in base's order, and anything else replaces, as
// does a map that `replaces`. Keys such as "2" reach into a list of maps. Both trees are used up.
Node *node_merge(Node *base, Node *over);
// Gives a map this key if it lacks one. `text` is one value; NULL makes an empty list.
Node *node_imply(Arena *arena, Node *map, const char *key, const char *text);

Node *node_first(const Node *parent);
int node_count(const Node *parent);
Node *node_nth(const Node *parent, int index);
// A map's entry by name, null or not.
Node *node_entry(const Node *map, const char *name);
// The position of a map's entry, or -1.
int node_index(const Node *map, const char *name);
// What a dotted path leads to, unless that is null.
Node *node_at(const Node *root, const char *path);
// 0, or "", where the path leads nowhere.
int number_at(const Node *root, const char *path);
const char *text_at(const Node *root, const char *path);
// A checked list of choices or names, as one bit for each.
uint32_t set_at(const Node *root, const char *path);
// The keys of a map.
const char **node_keys(Arena *arena, const Node *map);
