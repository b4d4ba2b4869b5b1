// Changes of the form PATH=VALUE.
#include "base/text.h"
#include "scenario/roster.h"
#include "scenario/source.h"
#include "scenario/yaml_text.h"

#include <string.h>

// How much of a change is the first key of its path. A name may hold full stops ("Sgt. Wells",
// ".44") and equals signs, so the longest start that names an entry wins.
static int first_key_length(Arena *arena, const Node *map, const char *change) {
    int length = (int)strcspn(change + (*change == '.'), ".=") + (*change == '.');
    for (int end = length + 1; change[end - 1] && end <= 4 * MAX_NAME_LENGTH; end++) {
        if ((change[end] != '.' && change[end] != '=') || !strchr(change + end, '='))
            continue;
        const Node *entry = node_entry(map, arena_format(arena, "%.*s", end, change));
        // In "a.=b.c=1" the full stop ends the key "a", unless it is part of that name.
        bool starts_next_key =
            entry && !strncmp(change + end - 1, ".=", 2) && !strchr(entry->key, '.');
        if (entry && !starts_next_key)
            length = end;
    }
    return length;
}

const char *end_of_path(Arena *arena, const Node *root, const char *change) {
    for (int depth = 0; depth < MAX_NESTING; depth++) {
        int length = first_key_length(arena, root, change);
        if (change[length] != '.')
            return change + length;
        root = node_entry(root, arena_format(arena, "%.*s", length, change));
        change += length + 1;
    }
    return strchrnul(change, '=');
}

void apply_change(Node *root, const char *change, Problems *problems) {
    Arena *arena = problems->arena;
    Origin at = {.file = printable(arena, change, 120)};
    if (strlen(change) > MAX_TEXT_BYTES) {
        mistake(problems, at, "a change takes at most %d bytes. Put it in a file.", MAX_TEXT_BYTES);
        return;
    }
    const char *equals = end_of_path(arena, root, change);
    if (!*equals || equals == change ||
        strcmp(change, printable(arena, change, MAX_TEXT_BYTES)) != 0) {
        mistake(problems, at, "a change is one line of PATH=VALUE, as in squad.terry.rep=3.");
        return;
    }
    Node *value = read_yaml(equals + 1, strlen(equals + 1), at.file, true, problems);
    if (!value)
        return;
    const char *path = change;
    Node *over = node_new(arena, NODE_MAP, NULL, at), *parent = over;
    const Node *existing = root;
    for (int depth = 0; depth < MAX_NESTING; depth++) {
        int length = first_key_length(arena, existing, path);
        Node *node = path + length < equals ? node_new(arena, NODE_MAP, NULL, at) : value;
        node->key = arena_format(arena, "%.*s", length, path);
        node->is_path = node != value;
        node_append(parent, node);
        if (node == value) {
            lay_over(root, over);
            return;
        }
        existing = node_entry(existing, node->key);
        parent = node;
        path += length + 1;
    }
    mistake(problems, at, "this path is more than %d deep.", MAX_NESTING);
}
