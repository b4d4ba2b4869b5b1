#include "scenario/source.h"

#include "base/text.h"
#include "scenario/roster.h"
#include "scenario/yaml_text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A scenario's files are laid over one another in order, each after those that it extends.
typedef struct {
    Problems *problems;
    const char *fence; // the folder that files must be within, or NULL
    Node *root;        // all that has been laid so far
    int count, depth;
    struct Layer {
        dev_t device;
        ino_t inode;
        const StockFile *stock;
        bool is_laid;
    } files[MAX_EXTENDS];
} Layers;

static bool lay_named(Layers *layers, const char *name, const char *folder, Origin asked_at);

static bool lay_extended(Layers *layers, const Node *extends, const char *folder) {
    bool is_list = extends->kind == NODE_LIST;
    for (const Node *name = is_list ? extends->first : extends; name;
         name = is_list ? name->next : NULL) {
        if (name->kind != NODE_TEXT) {
            mistake(layers->problems, name->at,
                    "extends takes a file or a stock scenario's name, or a list of them.");
            return false;
        }
        if (!lay_named(layers, name->text, folder, name->at))
            return false;
    }
    return true;
}

static bool lay_text(Layers *layers, const char *text, size_t size, const char *file,
                     const char *folder) {
    Node *root = read_yaml(text, size, file, false, layers->problems);
    if (!root)
        return false;
    if (root->kind != NODE_MAP) {
        mistake(
            layers->problems, root->at,
            "a scenario is keys and values, as in 'game: night', with a space after the colon.");
        return false;
    }
    const Node *extends = node_take(root, "extends");
    layers->depth++;
    if (extends && !lay_extended(layers, extends, folder))
        return false;
    layers->depth--;
    // An encounter's roster may be mixed into a tabletop game, which stays one.
    if (layers->depth && is_roster(root) && node_at(layers->root, "game"))
        node_take(root, "game");
    if (layers->root)
        lay_over(layers->root, root);
    else
        layers->root = root;
    if (!layers->depth)
        imply_sides(layers->problems->arena, layers->root);
    return true;
}

// The file's place among the layers, which it may have already. NULL, with a mistake, if there is
// no room or it extends itself.
static struct Layer *layer_of(Layers *layers, struct Layer file, const char *name,
                              Origin asked_at) {
    struct Layer *layer = layers->files;
    for (; layer < layers->files + layers->count; layer++) {
        if (layer->device != file.device || layer->inode != file.inode ||
            layer->stock != file.stock)
            continue;
        if (layer->is_laid)
            return layer;
        mistake(layers->problems, asked_at, "extends goes round in a loop, back to '%s'.", name);
        return NULL;
    }
    if (layers->count == MAX_EXTENDS) {
        mistake(layers->problems, asked_at, "extends goes through more than %d files.",
                MAX_EXTENDS);
        return NULL;
    }
    layers->files[layers->count++] = file;
    return layer;
}

// With its last slash, or "".
static const char *folder_of(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return arena_format(arena, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
}

bool is_in_folder(const char *folder, const char *path) {
    char top[PATH_MAX], place[PATH_MAX];
    if (!realpath(folder, top) || !realpath(path, place))
        return false;
    size_t length = strcmp(top, "/") ? strlen(top) : 0;
    return !strncmp(top, place, length) && (!place[length] || place[length] == '/');
}

static bool lay_file(Layers *layers, const char *path, Origin asked_at) {
    Problems *problems = layers->problems;
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOMEM)
        out_of_memory();
    if (!file) {
        mistake(problems, asked_at, "cannot read '%s': %s.", path, strerror(errno));
        return false;
    }
    RELEASE_AT_END(release_file, file);
    char *text = allocated(malloc(MAX_FILE_BYTES + 1));
    RELEASE_AT_END(free, text);
    size_t size = fread(text, 1, MAX_FILE_BYTES + 1, file);
    if (ferror(file))
        mistake(problems, asked_at, "cannot read '%s': %s.", path, strerror(errno));
    else if (size >= 4 && !memcmp(text, "\211HDF", 4))
        mistake(problems, asked_at, "'%s' is a result file, not a scenario. Try 'daybreak show'.",
                path);
    else if (size > MAX_FILE_BYTES)
        mistake(problems, asked_at, "'%s' is larger than a scenario may be (%d MiB).", path,
                MAX_FILE_BYTES >> 20);
    else
        return lay_text(layers, text, size, path, folder_of(problems->arena, path));
    return false;
}

static const StockFile *find_stock_scenario(const char *name, Origin asked_at, Problems *problems) {
    const char *names[MAX_ENTRIES], *meant = NULL;
    int count = 0;
    for (const StockFile *stock = stock_files; stock->name; stock++) {
        if (is_stock_data(stock))
            continue;
        if (same_name(stock->name, name))
            return stock;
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

// Relative paths start from `folder`. With no folder, only stock scenarios are looked for. A file
// is laid only once, so that a base which two files share does not undo the first one's changes.
static bool lay_named(Layers *layers, const char *name, const char *folder, Origin asked_at) {
    const char *path =
        arena_format(layers->problems->arena, "%s%s", *name == '/' || !folder ? "" : folder, name);
    struct stat status = {0};
    bool is_file = folder && (stat(path, &status) ? errno != ENOENT : !S_ISDIR(status.st_mode));
    if (is_file && layers->fence &&
        !(S_ISREG(status.st_mode) && is_in_folder(layers->fence, path))) {
        mistake(layers->problems, asked_at,
                "'%s' is not an ordinary file within the working folder. Copy it there.", name);
        return false;
    }
    const StockFile *stock = is_file ? NULL : find_stock_scenario(name, asked_at, layers->problems);
    if (!is_file && !stock)
        return false;
    struct Layer file = {.stock = stock};
    if (is_file)
        file = (struct Layer){status.st_dev, status.st_ino};
    struct Layer *layer = layer_of(layers, file, path, asked_at);
    if (layer && !layer->is_laid)
        layer->is_laid = stock
                             ? lay_text(layers, stock->text, strlen(stock->text), stock->name, NULL)
                             : lay_file(layers, path, asked_at);
    return layer && layer->is_laid;
}

Node *read_scenario(const char *path_or_name, Problems *problems) {
    Layers layers = {problems};
    return lay_named(&layers, path_or_name, "", (Origin){.file = "daybreak"}) ? layers.root : NULL;
}

static Node *read_text(Layers *layers, const char *text, const char *name, const char *folder) {
    size_t size = strnlen(text, MAX_FILE_BYTES + 1);
    if (size <= MAX_FILE_BYTES)
        return lay_text(layers, text, size, name, folder) ? layers->root : NULL;
    mistake(layers->problems, (Origin){.file = name},
            "this is larger than a scenario may be (%d MiB).", MAX_FILE_BYTES >> 20);
    return NULL;
}

Node *read_scenario_text(const char *text, const char *name, Problems *problems) {
    return read_text(&(Layers){problems}, text, name, "");
}

Node *read_scenario_draft(const char *text, const char *path, const char *fence,
                          Problems *problems) {
    return read_text(&(Layers){problems, fence}, text, path, folder_of(problems->arena, path));
}
