// Files and attributes.
#include "store/h5.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MEMORY_STEP = 128 << 10 }; // bytes

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

void h5_lock(void) {
    pthread_mutex_lock(&lock);
}

void h5_unlock(void *file) {
    if (file && ((H5File *)file)->id > 0)
        H5Fclose(((H5File *)file)->id);
    pthread_mutex_unlock(&lock);
}

hid_t h5_check(H5File *file, hid_t status) {
    if (status < 0 && !file->failed) {
        file->failed = true;
        file->cause = errno;
    }
    return status;
}

// After a failed write to disk, even closing can crash, so such a file is left open.
static bool is_abandoned(const H5File *file) {
    return file->failed && file->writing && !file->path;
}

void h5_release(H5File *file, hid_t id) {
    if (id >= 0 && !is_abandoned(file))
        h5_check(file, H5Idec_ref(id));
}

bool h5_is_hdf5(const char *path) {
    char start[4] = "";
    struct stat status;
    FILE *file = !stat(path, &status) && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    bool matches = file && fread(start, 4, 1, file) && !memcmp(start, "\211HDF", 4);
    if (file)
        fclose(file);
    return matches;
}

// Nobody else has our temporary files and finished ones never change, so locks are not needed;
// many cluster file systems have none.
static hid_t access_properties(void) {
    H5Eset_auto2(H5E_DEFAULT, NULL, NULL);
    hid_t properties = H5Pcreate(H5P_FILE_ACCESS);
#if H5_VERSION_GE(1, 12, 1) || (H5_VERSION_GE(1, 10, 7) && !H5_VERSION_GE(1, 11, 0))
    H5Pset_file_locking(properties, false, true);
#endif
    return properties;
}

bool h5_create(H5File *file, const char *path, const char *name, const char *kind,
               DaybreakError *error) {
    *file = (H5File){.name = name, .path = path, .writing = true};
    hid_t properties = access_properties();
    H5Pset_fapl_core(properties, MEMORY_STEP, false);
    H5Pset_fclose_degree(properties, H5F_CLOSE_STRONG); // closing it closes all that is in it
    errno = 0;
    file->id = h5_check(file, H5Fcreate(path, H5F_ACC_TRUNC, H5P_DEFAULT, properties));
    H5Pclose(properties);
    h5_set_integer(file, "/", "format_version", FORMAT_VERSION);
    h5_set_text(file, "/", "kind", kind);
    return !file->failed || h5_close(file, error);
}

bool h5_reopen(H5File *file, const char *path, const char *name, DaybreakError *error) {
    *file = (H5File){.name = name, .writing = true};
    hid_t properties = access_properties();
    errno = 0;
    file->id = h5_check(file, H5Fopen(path, H5F_ACC_RDWR, properties));
    H5Pclose(properties);
    return !file->failed || h5_close(file, error);
}

void h5_keep_only(H5File *file, const char *group) {
    char name[256];
    for (hsize_t kept = 0;
         !file->failed && H5Lget_name_by_idx(file->id, "/", H5_INDEX_NAME, H5_ITER_INC, kept, name,
                                             sizeof name, H5P_DEFAULT) > 0;)
        if (!strcmp(name, group))
            kept++;
        else
            h5_check(file, H5Ldelete(file->id, name, H5P_DEFAULT));
    for (hsize_t kept = 0;
         !file->failed && H5Aget_name_by_idx(file->id, "/", H5_INDEX_NAME, H5_ITER_INC, kept, name,
                                             sizeof name, H5P_DEFAULT) > 0;)
        if (!strcmp(name, "format_version") || !strcmp(name, "kind"))
            kept++;
        else
            h5_check(file, H5Adelete(file->id, name));
}

bool h5_open(H5File *file, const char *path, DaybreakError *error) {
    *file = (H5File){.id = H5I_INVALID_HID, .name = path};
    errno = 0;
    if (!h5_is_hdf5(path))
        return fail(error, errno == ENOMEM ? DAYBREAK_FAILED : DAYBREAK_BAD_INPUT,
                    "Cannot read '%s': %s.", path,
                    errno == ENOENT
                        ? "there is no such file. 'daybreak run SCENARIO' makes result files"
                    : errno ? strerror(errno)
                            : "it is not a result file. 'daybreak run' makes those");
    hid_t properties = access_properties();
    file->id = h5_check(file, H5Fopen(path, H5F_ACC_RDONLY, properties));
    H5Pclose(properties);
    if (file->failed)
        return h5_close(file, error);
    int64_t version = h5_integer(file, "/", "format_version");
    if (version >= 1 && version <= FORMAT_VERSION)
        return true;
    h5_close(file, NULL);
    if (version < 1)
        return fail(error, DAYBREAK_BAD_INPUT, "'%s' is an HDF5 file, but not one of Daybreak's.",
                    path);
    return fail(error, DAYBREAK_BAD_INPUT,
                "'%s' is in format %lld, from a later Daybreak. This one reads up to %d.", path,
                (long long)version, FORMAT_VERSION);
}

static void write_image(H5File *file) {
    h5_check(file, H5Fflush(file->id, H5F_SCOPE_LOCAL));
    hid_t size = h5_check(file, H5Fget_file_image(file->id, NULL, 0));
    if (file->failed)
        return;
    void *image = allocated(malloc((size_t)size));
    h5_check(file, H5Fget_file_image(file->id, image, (size_t)size));
    FILE *out = fopen(file->path, "wb");
    h5_check(file, out && fwrite(image, (size_t)size, 1, out) ? 0 : -1);
    if (out)
        h5_check(file, fclose(out));
    free(image);
}

bool h5_close(H5File *file, DaybreakError *error) {
    if (file->id >= 0 && file->path && !file->failed)
        write_image(file);
    if (file->id >= 0 && !is_abandoned(file))
        h5_check(file, H5Fclose(file->id));
    file->id = H5I_INVALID_HID;
    if (!file->failed)
        return true;
    if (file->cause == ENOMEM) {
        report_out_of_memory(error);
        return false;
    }
    if (file->writing)
        return fail(error, DAYBREAK_FAILED, "Cannot write '%s': %s.%s", file->name,
                    file->cause ? strerror(file->cause) : "HDF5 refused",
                    file->cause == ENOSPC || file->cause == EDQUOT
                        ? " Free some space, or choose another place with -o."
                        : "");
    return fail(error, DAYBREAK_BAD_INPUT,
                "'%s' is damaged or cut short. Copy it again, or repeat the run.", file->name);
}

bool h5_has_attribute(H5File *file, const char *name) {
    return !file->failed && h5_check(file, H5Aexists(file->id, name)) > 0;
}

bool h5_has_group(H5File *file, const char *path) {
    return !file->failed && h5_check(file, H5Lexists(file->id, path, H5P_DEFAULT)) > 0;
}

hid_t h5_text_type(void) {
    hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, H5T_VARIABLE);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

static void set_attribute(H5File *file, const char *path, const char *name, hid_t type,
                          const void *value) {
    if (file->failed)
        return;
    hid_t space = H5Screate(H5S_SCALAR),
          object = h5_check(file, H5Oopen(file->id, path, H5P_DEFAULT));
    hid_t attribute =
        h5_check(file, H5Acreate2(object, name, type, space, H5P_DEFAULT, H5P_DEFAULT));
    h5_check(file, H5Awrite(attribute, type, value));
    h5_release(file, attribute);
    h5_release(file, object);
    h5_release(file, space);
}

static void get_attribute(H5File *file, const char *path, const char *name, hid_t type,
                          void *value) {
    if (file->failed)
        return;
    hid_t attribute =
        h5_check(file, H5Aopen_by_name(file->id, path, name, H5P_DEFAULT, H5P_DEFAULT));
    hid_t space = h5_check(file, H5Aget_space(attribute));
    h5_check(file, H5Sget_simple_extent_npoints(space) == 1 ? H5Aread(attribute, type, value) : -1);
    h5_release(file, space);
    h5_release(file, attribute);
}

void h5_set_text(H5File *file, const char *path, const char *name, const char *text) {
    hid_t type = h5_text_type();
    set_attribute(file, path, name, type, (const void *)&text);
    h5_release(file, type);
}

// Into a buffer of ours: json_dumps leaves out a key that it has no memory for.
void h5_set_json(H5File *file, const char *path, const char *name, const json_t *json) {
    size_t size = json_dumpb(json, NULL, 0, JSON_COMPACT);
    char *text = allocated(calloc(size + 1, 1));
    RELEASE_AT_END(free, text);
    if (!size || json_dumpb(json, text, size, JSON_COMPACT) != size)
        out_of_memory();
    h5_set_text(file, path, name, text);
}

void h5_set_integer(H5File *file, const char *path, const char *name, int64_t value) {
    set_attribute(file, path, name, H5T_NATIVE_INT64, &value);
}

void h5_set_real(H5File *file, const char *path, const char *name, double value) {
    set_attribute(file, path, name, H5T_NATIVE_DOUBLE, &value);
}

static void release_text(void *stored) {
    H5free_memory(stored);
}

const char *h5_keep_text(Arena *arena, char *stored) {
    RELEASE_AT_END(release_text, stored);
    return make_lines_printable(arena_copy(arena, stored ? stored : ""));
}

const char *h5_text(H5File *file, Arena *arena, const char *path, const char *name) {
    char *stored = NULL;
    hid_t type = h5_text_type();
    get_attribute(file, path, name, type, (void *)&stored);
    h5_release(file, type);
    return h5_keep_text(arena, stored);
}

int64_t h5_integer(H5File *file, const char *path, const char *name) {
    int64_t value = 0;
    get_attribute(file, path, name, H5T_NATIVE_INT64, &value);
    return value;
}

double h5_real(H5File *file, const char *path, const char *name) {
    double value = 0;
    get_attribute(file, path, name, H5T_NATIVE_DOUBLE, &value);
    return value;
}
