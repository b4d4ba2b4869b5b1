// HDF5 files with labelled dimensions. The first failure is remembered and later calls do nothing,
// so a writer checks once, when it closes. HDF5's own error stack is never printed.
#pragma once

#include "daybreak/daybreak.h"
#include "games/layout.h"

#include <hdf5.h>

enum { FORMAT_VERSION = 1 };

typedef struct {
    hid_t id;
    const char *name; // for messages
    const char *path; // where a file that is made in memory goes, or NULL
    bool writing, failed;
    int cause; // errno at the first failure
} H5File;

// HDF5 is not thread-safe in every build. Library calls hold this from opening to closing.
void h5_lock(void);
// For RELEASE_AT_END, with an H5File that starts zeroed, or NULL. If that is still open, it is
// dropped.
void h5_unlock(void *file);
// Holds the lock to the end of the block. It may be held already.
#define HOLD_HDF5(file)                                                                            \
    h5_lock();                                                                                     \
    RELEASE_AT_END(h5_unlock, file)

// Starts a file with the root attributes that every kind has. It is made in memory and written to
// `path` on closing, since HDF5 does not recover well from a full disk.
bool h5_create(H5File *file, const char *path, const char *name, const char *kind,
               DaybreakError *error);
// Opens such a file again, on disk, for what is too large for memory. A program that does this must
// call H5dont_atexit first: after a failed write, HDF5's own tidying up crashes.
bool h5_reopen(H5File *file, const char *path, const char *name, DaybreakError *error);
// Removes all but one group, and the root attributes that h5_create did not set.
void h5_keep_only(H5File *file, const char *group);
// Opens one of our files of a format that this version reads.
bool h5_open(H5File *file, const char *path, DaybreakError *error);
// False, with a message, if anything failed since it was opened.
bool h5_close(H5File *file, DaybreakError *error);
// Notes a failure if `status` is negative, and passes it on.
hid_t h5_check(H5File *file, hid_t status);
// Lets go of any kind of identifier, unless it is negative.
void h5_release(H5File *file, hid_t id);
// Whether a file starts as HDF5 files do.
bool h5_is_hdf5(const char *path);

// The type of a `const char *` of UTF-8. The caller releases it.
hid_t h5_text_type(void);
// A printable copy of such a text, which HDF5 has read. Frees HDF5's own.
const char *h5_keep_text(Arena *arena, char *stored);

// Whether the root has this attribute, and whether it has this group.
bool h5_has_attribute(H5File *file, const char *name);
bool h5_has_group(H5File *file, const char *path);

// Attributes of the object at `path`. Readers give "" or 0 on failure.
void h5_set_text(H5File *file, const char *path, const char *name, const char *text);
void h5_set_json(H5File *file, const char *path, const char *name, const json_t *json);
void h5_set_integer(H5File *file, const char *path, const char *name, int64_t value);
void h5_set_real(H5File *file, const char *path, const char *name, double value);
const char *h5_text(H5File *file, Arena *arena, const char *path, const char *name);
int64_t h5_integer(H5File *file, const char *path, const char *name);
double h5_real(H5File *file, const char *path, const char *name);

// Writes a whole dataset at "/group/name", and its axes as dimension scales in that group if they
// are not there yet. `type` is a native type, such as H5T_NATIVE_INT64.
void h5_write(H5File *file, const char *path, const char *about, const Axis *axes, int rank,
              hid_t type, const void *values);
// Reads a whole dataset, which must have `size` values.
void h5_read(H5File *file, const char *path, hid_t type, void *values, size_t size);
// How many values a dataset has, or 0 on failure. One that claims more than it stores fails.
size_t h5_size(H5File *file, const char *path);

// For datasets that are written piece by piece: a new one, with its groups and description.
hid_t h5_new_dataset(H5File *file, const char *path, const char *about, hid_t type, hid_t space,
                     hid_t properties);
void h5_attach_axis(H5File *file, hid_t dataset, const char *path, int dimension, const Axis *axis);
