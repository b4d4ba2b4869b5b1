// What a study found: a few facts, and arrays with labelled axes. Every kind of study is stored in
// this one form and shown from it, so a fresh study and one read from a file look the same.
// docs/study-files.md lists what each kind holds. A study owns all that it points to.
#pragma once

#include "store/h5.h"

enum { MAX_ARRAYS = 64, MAX_ARRAY_RANK = 9, MAX_ARRAY_SIZE = 1 << 24 };

typedef enum { OF_COUNTS, OF_REALS, OF_TEXTS, ARRAY_TYPES } ArrayType;

typedef struct {
    const char *path, *about; // "/group/name"
    ArrayType type;
    int rank, size;
    Axis axes[MAX_ARRAY_RANK];
    union { // row-major
        int64_t *counts;
        double *reals;
        const char **texts;
        void *values;
    };
} Array;

// Start with {0}.
typedef struct {
    Arena arena;
    json_t *facts; // texts and numbers, which are the file's root attributes
    bool is_partial;
    int array_count;
    Array arrays[MAX_ARRAYS];
} Study;

// Zeroed. Its path, names and labels are copied; its texts must live in the study's arena.
Array *add_array(Study *study, const char *path, const char *about, ArrayType type,
                 const Axis *axes, int rank);
// Adds the members of a json_pack object to the facts.
void add_facts(Study *study, const char *format, ...);
void study_free(Study *study);

// Readers give an empty array, "", 0 or NAN for what is not there, so that an edited file is safe.
const Array *find_array(const Study *study, const char *group, const char *name);
double number_in(const Array *array, int index);
const char *text_in(const Array *array, int index);
const char *fact_text(const Study *study, const char *name);
double fact_number(const Study *study, const char *name);
// A hash of the whole numbers alone, in hexadecimal.
const char *study_digest(Arena *arena, const Study *study);

// Into a file created with the study's kind.
void write_study(H5File *file, const Study *study);
// Whether the file says that it is a study of one of these kinds.
bool is_study_file(const char *path, const char *const *kinds, int count);
bool read_study(const char *path, Study *study, DaybreakError *error);
