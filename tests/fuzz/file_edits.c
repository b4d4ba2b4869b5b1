#include "fuzz/file_edits.h"

#include "engine/digest.h"
#include "engine/result.h"
#include "store/h5.h"
#include "study/tree.h"

#include <hdf5_hl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EDITS = 3, MOST_VALUES = 1 << 16 };

typedef struct {
    H5File file;
    Arena arena;
    Choices *choices;
} Editor;

size_t choose(Choices *choices, size_t count) {
    size_t number = 0;
    for (size_t range = 1; range < count && choices->size; range <<= 8, choices->size--)
        number = number << 8 | *choices->data++;
    return count ? number % count : 0;
}

#define ONE_OF(editor, array) (array)[choose((editor)->choices, COUNT_OF(array))]

static int64_t odd_integer(Editor *editor, int64_t old) {
    static const int64_t edges[] = {0,         -1,        1000000,         1 << 22,
                                    1 << 24,   1 << 28,   INT32_MAX,       INT32_MIN,
                                    INT64_MAX, INT64_MIN, 999999999999999, INT64_C(1) << 62};
    switch (choose(editor->choices, 3)) {
    case 0:
        return (int64_t)((uint64_t)old + choose(editor->choices, 5) - 2);
    case 1:
        return (int64_t)choose(editor->choices, 256) - 3;
    default:
        return ONE_OF(editor, edges);
    }
}

static double odd_real(Editor *editor) {
    static const double edges[] = {0, -1, 0.5, 1, 2, 1e-300, 1e300, -1e300, 1e19, NAN, INFINITY};
    return ONE_OF(editor, edges);
}

// A word of the format's, or the old text with a stretch replaced by the input's own bytes.
static const char *odd_text(Editor *editor, const char *old) {
    static const char *const words[] = {"",
                                        "run",
                                        "checkpoint",
                                        "compare",
                                        "sweep",
                                        "rank",
                                        "tune",
                                        "price",
                                        "balance",
                                        "build",
                                        "advise",
                                        "why",
                                        "counts",
                                        "reals",
                                        "texts",
                                        "bars",
                                        "curve",
                                        "stacked",
                                        "map",
                                        "night",
                                        "outcome",
                                        "metric",
                                        "/outcomes/count",
                                        "/a/b",
                                        "/trials/trial",
                                        "\033[2J",
                                        "\xff",
                                        "%s%n",
                                        ".",
                                        "--help",
                                        "a/b"};
    Choices *choices = editor->choices;
    if (choose(choices, 2))
        return ONE_OF(editor, words);
    size_t at = choose(choices, strlen(old) + 1), cut = strnlen(old + at, choose(choices, 8));
    char bytes[8] = "";
    for (size_t i = 0, count = choose(choices, sizeof bytes); i < count; i++)
        bytes[i] = (char)choose(choices, 256);
    return arena_format(&editor->arena, "%.*s%s%s", (int)at, old, bytes, old + at + cut);
}

// Returns what takes this value's place, or NULL to remove it.
static json_t *edit_json(Editor *editor, json_t *json) {
    Choices *choices = editor->choices;
    size_t way = choose(choices, 16), size = json_array_size(json) + json_object_size(json);
    if (way == 15)
        return choose(choices, 2) ? NULL : json_integer(odd_integer(editor, 0));
    if (json_is_integer(json))
        return json_integer(odd_integer(editor, json_integer_value(json)));
    if (json_is_real(json))
        return json_real(odd_real(editor));
    if (json_is_boolean(json))
        return json_boolean(json_is_false(json));
    if (!size)
        return json_string(odd_text(editor, json_is_string(json) ? json_string_value(json) : ""));
    size_t index = choose(choices, size);
    if (json_is_array(json)) {
        json_t *item = way == 14 ? json_deep_copy(json_array_get(json, choose(choices, size)))
                                 : edit_json(editor, json_array_get(json, index));
        json_array_insert_new(json, index, item);
        if (way != 14)
            json_array_remove(json, index + (item != NULL));
        return json_incref(json);
    }
    void *member = json_object_iter(json);
    while (index--)
        member = json_object_iter_next(json, member);
    if (json_object_iter_set_new(json, member, edit_json(editor, json_object_iter_value(member))))
        json_object_del(json, json_object_iter_key(member));
    return json_incref(json);
}

static const char *edited_text(Editor *editor, const char *old) {
    json_t *json = json_loads(old, 0, NULL), *edited = json ? edit_json(editor, json) : NULL;
    char *dumped = edited ? json_dumps(edited, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    const char *text = dumped ? arena_copy(&editor->arena, dumped) : odd_text(editor, old);
    free(dumped);
    json_decref(edited);
    json_decref(json);
    return text;
}

// The file, with earlier failures forgotten: an edit that HDF5 refuses is just not made.
static H5File *file_of(Editor *editor) {
    editor->file.failed = false;
    return &editor->file;
}

static H5File *without(Editor *editor, const char *path, const char *name) {
    H5Adelete_by_name(editor->file.id, path, name, H5P_DEFAULT);
    return file_of(editor);
}

static void edit_attribute(Editor *editor, const char *path, const char *name) {
    const char *text = h5_text(file_of(editor), &editor->arena, path, name);
    int64_t number = h5_integer(file_of(editor), path, name);
    H5File *file = without(editor, path, name);
    size_t way = choose(editor->choices, 16);
    if (way == 15)
        h5_set_real(file, path, name, odd_real(editor));
    else if (way == 14)
        H5LTset_attribute_int(file->id, path, name, (int[]){1, 2}, 2);
    else if (way < 13 && (way == 12) == !*text)
        h5_set_text(file, path, name, edited_text(editor, text));
    else if (way < 13)
        h5_set_integer(file, path, name, odd_integer(editor, number));
}

static herr_t note_attribute(hid_t object, const char *name, const H5A_info_t *info, void *list) {
    (void)object, (void)info;
    return json_array_append_new(list, json_string(name));
}

static herr_t note_link(hid_t group, const char *name, const H5L_info_t *info, void *list) {
    (void)group, (void)info;
    return json_array_append_new(list, json_string(name));
}

// Lets go of the list.
static const char *one_name(Editor *editor, json_t *names) {
    json_t *name = json_array_get(names, choose(editor->choices, json_array_size(names)));
    const char *kept = arena_copy(&editor->arena, name ? json_string_value(name) : "none");
    json_decref(names);
    return kept;
}

static void edit_value(Editor *editor, const char *path, size_t size) {
    hid_t dataset = H5Dopen2(editor->file.id, path, H5P_DEFAULT), type = H5Dget_type(dataset);
    union {
        int64_t count;
        double real;
        char *text;
    } *values = arena_alloc(&editor->arena, sizeof *values * size);
    size_t index = choose(editor->choices, choose(editor->choices, 2) || size < 8 ? size : 8);
    H5T_class_t class = H5Tget_class(type);
    hid_t as = class == H5T_STRING  ? type
               : class == H5T_FLOAT ? H5T_NATIVE_DOUBLE
                                    : H5T_NATIVE_INT64;
    H5Dread(dataset, as, H5S_ALL, H5S_ALL, H5P_DEFAULT, values);
    for (size_t i = 0; class == H5T_STRING && i < size; i++) {
        char *stored = values[i].text;
        values[i].text = arena_copy(&editor->arena, stored ? stored : "");
        H5free_memory(stored);
    }
    if (class == H5T_STRING)
        values[index].text = (char *)odd_text(editor, values[index].text);
    else if (class == H5T_FLOAT)
        values[index].real = odd_real(editor);
    else
        values[index].count = odd_integer(editor, values[index].count);
    for (size_t i = 0, to_all = choose(editor->choices, 4) == 3; to_all && i < size; i++)
        values[i] = values[index];
    H5Dwrite(dataset, as, H5S_ALL, H5S_ALL, H5P_DEFAULT, values);
    H5Tclose(type);
    H5Dclose(dataset);
}

// Puts a dataset of another shape or type in its place, with the old values if they fit.
static void remake(Editor *editor, const char *path, size_t size) {
    int64_t *values = arena_alloc(&editor->arena, sizeof *values * size);
    h5_read(file_of(editor), path, H5T_NATIVE_INT64, values, size);
    hid_t text = h5_text_type();
    const hid_t types[] = {H5T_NATIVE_INT64, H5T_NATIVE_DOUBLE, H5T_STD_U64BE, H5T_STD_I8LE, text};
    const hsize_t shapes[][3] = {{size, 1, 1},     {1, size, 1},      {size + 1, 1, 1},
                                 {size / 2, 2, 1}, {size - 1, 1, 1},  {0, 1, 1},
                                 {1 << 28, 1, 1},  {1ULL << 40, 1, 1}};
    hid_t space =
        H5Screate_simple((int)(choose(editor->choices, 4) + 1) % 4, ONE_OF(editor, shapes), NULL);
    H5Ldelete(editor->file.id, path, H5P_DEFAULT);
    hid_t dataset =
        h5_new_dataset(file_of(editor), path, NULL, ONE_OF(editor, types), space, H5P_DEFAULT);
    if (H5Sget_simple_extent_npoints(space) <= (hssize_t)size)
        H5Dwrite(dataset, H5T_NATIVE_INT64, H5S_ALL, H5S_ALL, H5P_DEFAULT, values);
    H5Dclose(dataset);
    H5Sclose(space);
    H5Tclose(text);
}

static void edit_dataset(Editor *editor, const char *path) {
    size_t size = h5_size(file_of(editor), path), way = choose(editor->choices, 8);
    if (way == 7 || !size || size > MOST_VALUES)
        H5Ldelete(editor->file.id, path, H5P_DEFAULT);
    else
        (way < 5 ? edit_value : remake)(editor, path, size);
}

// The paths of the datasets that the layout lists: all, or those of counts.
static json_t *listed_paths(Editor *editor, bool only_counts) {
    json_t *layout = json_loads(h5_text(file_of(editor), &editor->arena, "/", "layout"), 0, NULL);
    json_t *tables = json_object_get(layout, "tables"), *paths = json_array(), *one;
    size_t i;
    json_array_foreach (tables ? tables : json_object_get(layout, "arrays"), i, one) {
        const char *type = json_string_value(json_object_get(one, "type"));
        if (json_is_string(json_object_get(one, "path")) &&
            (!only_counts || !type || !strcmp(type, "counts")))
            json_array_append(paths, json_object_get(one, "path"));
    }
    json_decref(layout);
    return paths;
}

static void edit_something(Editor *editor) {
    size_t way = choose(editor->choices, 8);
    json_t *names = way < 3 ? json_array() : NULL;
    bool has_layout = h5_has_attribute(file_of(editor), "layout");
    if (way < 2) {
        H5Aiterate2(editor->file.id, H5_INDEX_NAME, H5_ITER_INC, NULL, note_attribute, names);
        edit_attribute(editor, "/", one_name(editor, names));
    } else if (way == 2) {
        H5Lvisit(editor->file.id, H5_INDEX_NAME, H5_ITER_INC, note_link, names);
        edit_dataset(editor, one_name(editor, names));
    } else if (!has_layout ||
               (!choose(editor->choices, 4) && h5_has_group(file_of(editor), "/ledger"))) {
        if (way < 6)
            edit_dataset(editor, "/ledger/numbers");
        else
            edit_attribute(editor, "/ledger", "recipe");
    } else if (way < 6) {
        edit_dataset(editor, one_name(editor, listed_paths(editor, false)));
    } else {
        edit_attribute(editor, "/", "layout");
    }
}

static Editor begin(const char *path, Choices *choices) {
    Editor editor = {.choices = choices};
    h5_reopen(&editor.file, path, path, NULL);
    editor.file.writing = false; // or a refused edit would leave it open
    return editor;
}

static void end(Editor *editor) {
    h5_close(&editor->file, NULL);
    arena_free(&editor->arena);
}

void edit_file(const char *path, Choices *choices) {
    Editor editor = begin(path, choices);
    for (size_t left = 1 + choose(choices, MOST_EDITS); left && choices->size; left--)
        edit_something(&editor);
    end(&editor);
}

static uint64_t hash_dataset(Editor *editor, uint64_t hash, const char *path) {
    size_t size = h5_size(file_of(editor), path);
    if (!size || size > MOST_VALUES)
        return hash;
    int64_t *values = arena_alloc(&editor->arena, sizeof *values * size);
    h5_read(file_of(editor), path, H5T_NATIVE_INT64, values, size);
    return hash_numbers(hash, values, size);
}

void sign_file(const char *path) {
    Editor editor = begin(path, NULL);
    Arena *arena = &editor.arena;
    json_t *paths = listed_paths(&editor, true);
    uint64_t digest = HASH_START;
    for (size_t i = 0; i < json_array_size(paths); i++)
        digest = hash_dataset(&editor, digest, json_string_value(json_array_get(paths, i)));
    json_decref(paths);
    h5_set_text(without(&editor, "/", "digest"), "/", "digest",
                arena_format(arena, "%016" PRIx64, digest));
    uint64_t recipe = hash_text(h5_text(file_of(&editor), arena, "/ledger", "recipe"));
    int64_t checksum = (int64_t)(hash_dataset(&editor, recipe, "/ledger/numbers") >> 1);
    h5_set_integer(without(&editor, "/ledger", "checksum"), "/ledger", "checksum", checksum);
    end(&editor);
}
