#include "store/study.h"

#include "engine/digest.h"
#include "engine/kept_layout.h"
#include "engine/result.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

Array *add_array(Study *study, const char *path, const char *about, ArrayType type,
                 const Axis *axes, int rank) {
    assert(study->array_count < MAX_ARRAYS && rank <= MAX_ARRAY_RANK);
    Arena *arena = &study->arena;
    Array *array = &study->arrays[study->array_count++];
    *array = (Array){arena_copy(arena, path), arena_copy(arena, about), type, rank, .size = 1};
    for (int i = 0; i < rank; i++) {
        array->axes[i] = copy_axis(arena, axes[i]);
        array->size *= axes[i].size;
    }
    array->values = arena_alloc(arena, sizeof(int64_t) * (size_t)array->size);
    return array;
}

void add_facts(Study *study, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *facts = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    RELEASE_AT_END(release_json, allocated(facts));
    if (!study->facts)
        study->facts = allocated(json_object());
    if (json_object_update(study->facts, facts))
        out_of_memory();
}

void study_free(Study *study) {
    json_decref(study->facts);
    arena_free(&study->arena);
}

const Array *find_array(const Study *study, const char *group, const char *name) {
    static const Array empty = {"", "", .rank = 1, .axes = {{""}}};
    size_t length = strlen(group);
    for (const Array *array = study->arrays; array < study->arrays + study->array_count; array++)
        if (!strncmp(array->path, group, length) && array->path[length] == '/' &&
            !strcmp(array->path + length + 1, name))
            return array;
    return &empty;
}

double number_in(const Array *array, int index) {
    if (index < 0 || index >= array->size || array->type == OF_TEXTS)
        return NAN;
    return array->type == OF_COUNTS ? (double)array->counts[index] : array->reals[index];
}

const char *text_in(const Array *array, int index) {
    return index >= 0 && index < array->size && array->type == OF_TEXTS ? array->texts[index] : "";
}

const char *fact_text(const Study *study, const char *name) {
    const char *text = json_string_value(json_object_get(study->facts, name));
    return text ? text : "";
}

double fact_number(const Study *study, const char *name) {
    return json_number_value(json_object_get(study->facts, name));
}

const char *study_digest(Arena *arena, const Study *study) {
    uint64_t hash = HASH_START;
    for (const Array *array = study->arrays; array < study->arrays + study->array_count; array++)
        if (array->type == OF_COUNTS)
            hash = hash_numbers(hash, array->counts, (size_t)array->size);
    return arena_format(arena, "%016" PRIx64, hash);
}
