#include "study/differences.h"

#include <string.h>

static void add_differences(Arena *arena, Differences *found, const char *path, const Node *before,
                            const Node *after) {
    if (before && after && before->kind == NODE_MAP && after->kind == NODE_MAP) {
        FOR_EACH_CHILD (child, before)
            add_differences(arena, found, path_below(arena, path, child->key), child,
                            node_entry(after, child->key));
        FOR_EACH_CHILD (child, after)
            if (!node_entry(before, child->key))
                add_differences(arena, found, path_below(arena, path, child->key), NULL, child);
        return;
    }
    if (before && after && before->text && after->text && !strcmp(before->text, after->text))
        return;
    const char *old = value_text(arena, before), *new = value_text(arena, after);
    if (!strcmp(old, new))
        return;
    add_text(arena, &found->paths, path);
    add_text(arena, &found->before, old);
    add_text(arena, &found->after, new);
}

Differences differences_between(Arena *arena, const Node *before, const Node *after) {
    Differences found = {0};
    add_differences(arena, &found, "", before, after);
    return found;
}
