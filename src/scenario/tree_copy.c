#include "scenario/tree_copy.h"

#include <string.h>

// Gives a copy children of its own, in place of the original's.
static void copy_children(Arena *arena, Node *parent) {
    size_t count = 0;
    for (const Node *child = parent->first; child; child = child->next)
        count++;
    const Node *child = parent->first;
    Node *copy = parent->first = arena_alloc(arena, count * sizeof *copy);
    for (; child; child = child->next, copy++) {
        *copy = *child;
        copy->next = child->next ? copy + 1 : NULL;
        if (copy->first)
            copy_children(arena, copy);
    }
}

Node *copy_tree(Arena *arena, const Node *root) {
    Node *copy = arena_alloc(arena, sizeof *copy);
    *copy = *root;
    copy->next = NULL;
    if (copy->first)
        copy_children(arena, copy);
    return copy;
}

static inline bool same_text(const char *a, const char *b) {
    return a == b || (a && b && !strcmp(a, b));
}

bool same_origin(Origin a, Origin b) {
    return a.line == b.line && a.column == b.column && same_text(a.file, b.file);
}

static inline bool same_node(const Node *a, const Node *b) {
    return a->kind == b->kind && same_text(a->key, b->key) && same_text(a->text, b->text) &&
           same_origin(a->key_at, b->key_at) && same_origin(a->at, b->at) &&
           a->author == b->author && a->replaces == b->replaces && a->added == b->added &&
           a->removes == b->removes && a->removes_stock == b->removes_stock &&
           a->is_path == b->is_path && a->items_hidden == b->items_hidden;
}

static bool same_children(const Node *a, const Node *b) {
    for (a = a->first, b = b->first; a && b; a = a->next, b = b->next)
        if (!same_node(a, b) || ((a->first || b->first) && !same_children(a, b)))
            return false;
    return a == b;
}

bool same_tree(const Node *a, const Node *b) {
    return same_node(a, b) && same_children(a, b);
}
