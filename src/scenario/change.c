// Changes of the form PATH=VALUE.
#include "base/text.h"
#include "scenario/roster.h"
#include "scenario/source.h"
#include "scenario/yaml_text.h"

#include <string.h>

// The map's entry whose name is the first `length` bytes of a change.
static const Node *entry_named(const Node *map, const char *change, int length) {
    char name[4 * MAX_NAME_LENGTH + 1];
    if (length >= (int)sizeof name)
        return NULL;
    *(char *)mempcpy(name, change, (size_t)length) = '\0';
    return node_entry(map, name);
}

// Where the key that starts here ends, if it holds no full stop or equals sign but for its first.
static int plain_key_length(const char *change) {
    int length = *change == '.';
    while (change[length] && change[length] != '.' && change[length] != '=')
        length++;
    return length;
}

// How much of a change is the first key of its path. A name may hold full stops ("Sgt. Wells",
// ".44") and equals signs, so the longest start that names an entry wins.
static int first_key_length(const Node *map, const char *change) {
    int length = plain_key_length(change);
    const char *last_equals = strrchr(change, '=');
    for (int end = length + 1; last_equals && change + end <= last_equals; end++) {
        if (change[end] != '.' && change[end] != '=')
            continue;
        const Node *entry = entry_named(map, change, end);
        // In "a.=b.c=1" the full stop ends the key "a", unless it is part of that name.
        bool starts_next_key =
            entry && !strncmp(change + end - 1, ".=", 2) && !strchr(entry->key, '.');
        if (entry && !starts_next_key)
            length = end;
    }
    return length;
}

const char *end_of_path(const Node *root, const char *change) {
    for (int depth = 0; depth < MAX_NESTING; depth++) {
        int length = first_key_length(root, change);
        if (change[length] != '.')
            return change + length;
        root = entry_named(root, change, length);
        change += length + 1;
    }
    return strchrnul(change, '=');
}

// Makes a map for each key of the change's path, one inside the other. Returns the innermost, which
// the value is to replace, and moves `change` on to the end of the path. NULL if it is too deep.
static Node *follow_path(Arena *arena, const Node *existing, Node *over, const char **change) {
    for (int depth = 0; depth < MAX_NESTING; depth++) {
        int length = first_key_length(existing, *change);
        over = over->first =
            node_new(arena, NODE_MAP, arena_copy_part(arena, *change, (size_t)length), over->at);
        *change += length;
        if (**change != '.')
            return over;
        over->is_path = true;
        existing = node_entry(existing, over->key);
        ++*change;
    }
    *change = strchrnul(*change, '=');
    return NULL;
}

void apply_change(Node *root, const char *change, Problems *problems) {
    Arena *arena = problems->arena;
    Origin at = {.file = printable(arena, change, 120)};
    if (strlen(change) > MAX_TEXT_BYTES) {
        mistake(problems, at, "a change takes at most %d bytes. Put it in a file.", MAX_TEXT_BYTES);
        return;
    }
    const char *equals = change;
    Node *over = node_new(arena, NODE_MAP, NULL, at),
         *last = follow_path(arena, root, over, &equals);
    if (!*equals || equals == change ||
        (strcmp(change, at.file) != 0 &&
         strcmp(change, printable(arena, change, MAX_TEXT_BYTES)) != 0)) {
        mistake(problems, at, "a change is one line of PATH=VALUE, as in squad.terry.rep=3.");
        return;
    }
    Node *value = read_yaml(equals + 1, strlen(equals + 1), at.file, true, problems);
    if (value && !last)
        mistake(problems, at, "this path is more than %d deep.", MAX_NESTING);
    if (!value || !last)
        return;
    value->key = last->key;
    *last = *value;
    lay_over(root, over);
}
