#include "scenario/source.h"

#include "base/text.h"
#include "scenario/bounds.h"
#include "scenario/yaml_text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The files on the way to this one, nearest first.
typedef struct Chain {
    const struct Chain *extended_by;
    int length;
    dev_t device;
    ino_t inode;
} Chain;

static Node *read_named(const char *name, const char *folder, Origin asked_at, const Chain *chain,
                        Problems *problems);

static Node *read_layers(const char *text, size_t size, const char *file, const char *folder,
                         const Chain *chain, Problems *problems) {
    Node *root = read_yaml(text, size, file, false, problems);
    if (!root)
        return NULL;
    if (root->kind != NODE_MAP) {
        mistake(
            problems, root->at,
            "a scenario is keys and values, as in 'game: night', with a space after the colon.");
        return NULL;
    }
    Node **slot = &root->first;
    while (*slot && !same_name((*slot)->key, "extends"))
        slot = &(*slot)->next;
    const Node *extends = *slot;
    if (!extends)
        return root;
    *slot = extends->next;
    if (extends->kind != NODE_TEXT) {
        mistake(problems, extends->at, "extends takes one file, or a stock scenario's name.");
        return NULL;
    }
    Node *base = read_named(extends->text, folder, extends->at, chain, problems);
    return base ? node_merge(base, root) : NULL;
}

static Node *read_file(FILE *file, const char *path, Origin asked_at, Chain *chain,
                       Problems *problems) {
    struct stat status = {0};
    fstat(fileno(file), &status);
    chain->device = status.st_dev;
    chain->inode = status.st_ino;
    for (const Chain *link = chain->extended_by; link; link = link->extended_by)
        if (link->device == chain->device && link->inode == chain->inode) {
            mistake(problems, asked_at, "extends goes round in a loop, back to '%s'.", path);
            return NULL;
        }
    char *text = allocated(malloc(MAX_FILE_BYTES + 1));
    RELEASE_AT_END(free, text);
    size_t size = fread(text, 1, MAX_FILE_BYTES + 1, file);
    const char *slash = strrchr(path, '/');
    const char *folder =
        arena_format(problems->arena, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    Node *root = NULL;
    if (ferror(file))
        mistake(problems, asked_at, "cannot read '%s': %s.", path, strerror(errno));
    else if (size >= 4 && !memcmp(text, "\211HDF", 4))
        mistake(problems, asked_at, "'%s' is a result file, not a scenario. Try 'daybreak show'.",
                path);
    else if (size > MAX_FILE_BYTES)
        mistake(problems, asked_at, "'%s' is larger than a scenario may be (%d MiB).", path,
                MAX_FILE_BYTES >> 20);
    else
        root = read_layers(text, size, path, folder, chain, problems);
    return root;
}

static bool is_stock_data(const StockFile *stock) {
    return !strncmp(stock->name, "data/", 5);
}

static Node *read_stock(const char *name, Origin asked_at, const Chain *chain, Problems *problems) {
    const char *names[MAX_ENTRIES], *meant = NULL;
    int count = 0;
    for (const StockFile *stock = stock_files; stock->name; stock++) {
        if (is_stock_data(stock))
            continue;
        if (same_name(stock->name, name))
            return read_layers(stock->text, strlen(stock->text), stock->name, NULL, chain,
                               problems);
        const char *slash = strchr(stock->name, '/');
        if (slash && same_name(slash + 1, name))
            meant = stock->name;
        if (!slash || strchr(name, '/'))
            names[count++] = stock->name;
    }
    mistake(problems, asked_at, "there is no file '%s', and no stock scenario of that name. %s",
            name,
            meant ? suggest_name(problems->arena, meant, &meant, 1)
                  : suggest_name(problems->arena, name, names, count));
    return NULL;
}

// Relative paths start from `folder`. With no folder, only stock scenarios are looked for.
static Node *read_named(const char *name, const char *folder, Origin asked_at, const Chain *chain,
                        Problems *problems) {
    Chain link = {.extended_by = chain, .length = chain ? chain->length + 1 : 1};
    if (link.length > MAX_EXTENDS) {
        mistake(problems, asked_at, "extends goes through more than %d files.", MAX_EXTENDS);
        return NULL;
    }
    if (!folder)
        return read_stock(name, asked_at, &link, problems);
    const char *path = arena_format(problems->arena, "%s%s", *name == '/' ? "" : folder, name);
    struct stat status;
    if (stat(path, &status) ? errno == ENOENT : S_ISDIR(status.st_mode))
        return read_stock(name, asked_at, &link, problems);
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOMEM)
        out_of_memory();
    if (!file) {
        mistake(problems, asked_at, "cannot read '%s': %s.", path, strerror(errno));
        return NULL;
    }
    RELEASE_AT_END(release_file, file);
    return read_file(file, path, asked_at, &link, problems);
}

Node *read_scenario(const char *path_or_name, Problems *problems) {
    return read_named(path_or_name, "", (Origin){.file = "daybreak"}, NULL, problems);
}

Node *read_scenario_text(const char *text, const char *name, Problems *problems) {
    size_t size = strnlen(text, MAX_FILE_BYTES + 1);
    if (size <= MAX_FILE_BYTES)
        return read_layers(text, size, name, "", NULL, problems);
    mistake(problems, (Origin){.file = name}, "this is larger than a scenario may be (%d MiB).",
            MAX_FILE_BYTES >> 20);
    return NULL;
}

Node *read_stock_data(const char *name, Author author, Problems *problems) {
    for (const StockFile *stock = stock_files; stock->name; stock++)
        if (is_stock_data(stock) && same_name(stock->name + 5, name)) {
            Node *root = read_yaml(stock->text, strlen(stock->text), stock->name, false, problems);
            if (root)
                node_set_author(root, author);
            return root;
        }
    return NULL;
}

// How much of a path is its first key. A name may hold full stops ("Sgt. Wells", ".44"), so the
// longest start that names an entry wins.
static int first_key_length(Arena *arena, const Node *map, const char *path) {
    int length = (int)strcspn(path + (*path == '.'), ".") + (*path == '.');
    for (int end = length + 1; path[end - 1] && end <= 4 * MAX_NAME_LENGTH; end++)
        if ((path[end] == '.' || !path[end]) &&
            node_entry(map, arena_format(arena, "%.*s", end, path)))
            length = end;
    return length;
}

void apply_change(Node *root, const char *change, Problems *problems) {
    Arena *arena = problems->arena;
    Origin at = {.file = printable(arena, change, 120)};
    const char *equals = strchr(change, '=');
    if (strlen(change) > MAX_TEXT_BYTES) {
        mistake(problems, at, "a change takes at most %d bytes. Put it in a file.", MAX_TEXT_BYTES);
        return;
    }
    if (!equals || equals == change ||
        strcmp(change, printable(arena, change, MAX_TEXT_BYTES)) != 0) {
        mistake(problems, at, "a change is one line of PATH=VALUE, as in squad.terry.rep=3.");
        return;
    }
    Node *value = read_yaml(equals + 1, strlen(equals + 1), at.file, true, problems);
    if (!value)
        return;
    const char *path = arena_format(arena, "%.*s", (int)(equals - change), change);
    Node *over = node_new(arena, NODE_MAP, NULL, at), *parent = over;
    const Node *existing = root;
    for (int depth = 0; depth < MAX_NESTING; depth++) {
        int length = first_key_length(arena, existing, path);
        Node *node = path[length] ? node_new(arena, NODE_MAP, NULL, at) : value;
        node->key = arena_format(arena, "%.*s", length, path);
        node_append(parent, node);
        if (node == value) {
            node_merge(root, over);
            return;
        }
        existing = node_entry(existing, node->key);
        parent = node;
        path += length + 1;
    }
    mistake(problems, at, "this path is more than %d deep.", MAX_NESTING);
}
