// A study as an HDF5 file. The attribute `layout` describes its facts and arrays in JSON, so it
// opens without the game or the study that made it.
#include "base/text.h"
#include "store/study.h"

#include <hdf5_hl.h>
#include <stdlib.h>
#include <string.h>

static const char *const type_names[ARRAY_TYPES] = {"counts", "reals", "texts"};

// The caller releases it.
static hid_t type_of(const Array *array) {
    return array->type == OF_TEXTS
               ? h5_text_type()
               : H5Tcopy(array->type == OF_COUNTS ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE);
}

static json_t *describe(const Array *array) {
    return json_pack("{ss ss ss so}", "path", array->path, "about", array->about, "type",
                     type_names[array->type], "axes", axes_to_json(array->axes, array->rank));
}

// Labels that are all numbers are stored as numbers, so that a reader can plot against them.
static void write_number_scale(H5File *file, Arena *arena, const char *path, const Axis *axis) {
    double *numbers = arena_alloc(arena, sizeof *numbers * (size_t)axis->size);
    bool are_whole = true;
    for (int i = 0; i < axis->size; i++) {
        if (!axis->labels || !parse_number(axis->labels[i], &numbers[i]))
            return;
        are_whole &= !strpbrk(axis->labels[i], ".eE");
    }
    const char *beside =
        arena_format(arena, "%.*s/%s", (int)(strrchr(path, '/') - path), path, axis->name);
    if (file->failed || H5Lexists(file->id, beside, H5P_DEFAULT) > 0)
        return;
    hid_t space = H5Screate_simple(1, (hsize_t[]){(hsize_t)axis->size}, NULL);
    hid_t scale = h5_new_dataset(
        file, beside, NULL, are_whole ? H5T_NATIVE_INT64 : H5T_NATIVE_DOUBLE, space, H5P_DEFAULT);
    h5_check(file, H5Dwrite(scale, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, numbers));
    h5_check(file, H5DSset_scale(scale, axis->name));
    h5_release(file, scale);
    h5_release(file, space);
}

static void write_array(H5File *file, Arena *arena, Array array) {
    for (Axis *axis = array.axes; axis < array.axes + array.rank; axis++) {
        char *name = arena_copy(arena, axis->name);
        for (char *slash = name; (slash = strchr(slash, '/'));)
            *slash = '_';
        axis->name = name;
        write_number_scale(file, arena, array.path, axis);
    }
    hid_t type = type_of(&array);
    h5_write(file, array.path, array.about, array.axes, array.rank, type, array.values);
    h5_release(file, type);
}

void write_study(H5File *file, const Study *study) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const char *name;
    json_t *fact, *arrays = allocated(json_array());
    RELEASE_AT_END(release_json, arrays);
    json_object_foreach (study->facts, name, fact) {
        if (json_is_integer(fact))
            h5_set_integer(file, "/", name, json_integer_value(fact));
        else if (json_is_real(fact))
            h5_set_real(file, "/", name, json_real_value(fact));
        else if (strcmp(name, "kind") != 0)
            h5_set_text(file, "/", name, json_string_value(fact));
    }
    h5_set_text(file, "/", "digest", study_digest(&arena, study));
    for (int i = 0; i < study->array_count; i++) {
        write_array(file, &arena, study->arrays[i]);
        if (json_array_append_new(arrays, describe(&study->arrays[i])))
            out_of_memory();
    }
    json_t *layout = allocated(json_pack("{sO sO}", "facts", study->facts, "arrays", arrays));
    RELEASE_AT_END(release_json, layout);
    h5_set_json(file, "/", "layout", layout);
}

bool is_study_file(const char *path, const char *const *kinds, int count) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    H5File file = {0};
    HOLD_HDF5(&file);
    bool is_study = h5_open(&file, path, NULL);
    if (is_study) {
        is_study = find_name(h5_text(&file, &arena, "/", "kind"), kinds, count) >= 0;
        h5_close(&file, NULL);
    }
    return is_study;
}

static bool read_array(H5File *file, Study *study, json_t *json) {
    const char *path, *about, *type_name;
    json_t *list;
    if (json_unpack(json, "{ss ss ss so}", "path", &path, "about", &about, "type", &type_name,
                    "axes", &list))
        return false;
    Axis axes[MAX_ARRAY_RANK];
    int rank = (int)json_array_size(list), kind = find_name(type_name, type_names, ARRAY_TYPES);
    if (*path != '/' || rank < 1 || rank > MAX_ARRAY_RANK || kind < 0 ||
        study->array_count == MAX_ARRAYS)
        return false;
    int64_t size = 1;
    for (int i = 0; i < rank; i++)
        if (!axis_from_json(&axes[i], &study->arena, json_array_get(list, (size_t)i)) ||
            (size *= axes[i].size) > MAX_ARRAY_SIZE)
            return false;
    if (h5_size(file, path) != (size_t)size)
        return false;
    Array *array = add_array(study, path, about, (ArrayType)kind, axes, rank);
    hid_t type = type_of(array);
    h5_read(file, path, type, array->values, (size_t)size);
    h5_release(file, type);
    for (int i = 0; array->type == OF_TEXTS && i < size; i++)
        array->texts[i] = h5_keep_text(&study->arena, (char *)array->texts[i]);
    return true;
}

bool read_study(const char *path, Study *study, DaybreakError *error) {
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_open(&file, path, error))
        return false;
    Arena *arena = &study->arena;
    json_t *layout = json_loads(h5_text(&file, arena, "/", "layout"), 0, NULL), *array;
    RELEASE_AT_END(release_json, layout);
    size_t index;
    study->facts = json_incref(json_object_get(layout, "facts"));
    const char *name;
    json_t *fact;
    json_object_foreach (study->facts, name, fact)
        if (json_is_string(fact))
            json_string_set(fact, make_lines_printable(arena_copy(arena, json_string_value(fact))));
    study->is_partial = h5_integer(&file, "/", "partial");
    json_array_foreach (json_object_get(layout, "arrays"), index, array)
        h5_check(&file, read_array(&file, study, array) ? 0 : -1);
    bool is_sound = !strcmp(h5_text(&file, arena, "/", "kind"), fact_text(study, "kind")) &&
                    !strcmp(h5_text(&file, arena, "/", "digest"), study_digest(arena, study));
    h5_check(&file, is_sound ? 0 : -1);
    return h5_close(&file, error);
}
