// Datasets and their dimension scales.
#include "store/h5.h"

#include <hdf5_hl.h>
#include <string.h>

enum { COMPRESS_FROM = 2048 };    // values
enum { MOST_COMPRESSION = 1032 }; // values to a byte, which is all that deflate can do
enum { TEXT_BUFFER = 8192 };      // bytes

hid_t h5_new_dataset(H5File *file, const char *path, const char *about, hid_t type, hid_t space,
                     hid_t properties) {
    if (file->failed)
        return H5I_INVALID_HID;
    hid_t links = H5Pcreate(H5P_LINK_CREATE);
    H5Pset_create_intermediate_group(links, 1);
    hid_t dataset =
        h5_check(file, H5Dcreate2(file->id, path, type, space, links, properties, H5P_DEFAULT));
    h5_release(file, links);
    if (about)
        h5_set_text(file, path, "long_name", about);
    return dataset;
}

static hid_t write_whole(H5File *file, const char *path, const char *about, const Axis *axes,
                         int rank, hid_t type, const void *values) {
    hsize_t sizes[H5S_MAX_RANK] = {0}, size = 1;
    for (int i = 0; i < rank; i++)
        size *= sizes[i] = (hsize_t)axes[i].size;
    hid_t space = H5Screate_simple(rank, sizes, NULL), properties = H5Pcreate(H5P_DATASET_CREATE);
    if (size >= COMPRESS_FROM && H5Tget_class(type) != H5T_STRING) {
        H5Pset_chunk(properties, rank, sizes);
        H5Pset_shuffle(properties);
        H5Pset_deflate(properties, 1);
    }
    hid_t dataset = h5_new_dataset(file, path, about, type, space, properties);
    // For texts HDF5 would clear two buffers of a megabyte, which costs more than a short run.
    hid_t transfer = H5Pcreate(H5P_DATASET_XFER);
    H5Pset_buffer(transfer, TEXT_BUFFER, NULL, NULL);
    h5_check(file, H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, transfer, values));
    h5_release(file, transfer);
    h5_release(file, properties);
    h5_release(file, space);
    return dataset;
}

static hid_t write_scale(H5File *file, Arena *arena, const char *path, const Axis *axis) {
    hid_t scale;
    if (axis->labels) {
        hid_t type = h5_text_type();
        scale = write_whole(file, path, NULL, axis, 1, type, (const void *)axis->labels);
        h5_release(file, type);
    } else {
        int *numbers = arena_alloc(arena, sizeof *numbers * (size_t)axis->size);
        for (int i = 0; i < axis->size; i++)
            numbers[i] = axis->first + i;
        scale = write_whole(file, path, NULL, axis, 1, H5T_NATIVE_INT, numbers);
    }
    h5_check(file, H5DSset_scale(scale, axis->name));
    return scale;
}

void h5_attach_axis(H5File *file, hid_t dataset, const char *path, int dimension,
                    const Axis *axis) {
    if (file->failed)
        return;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const char *beside =
        arena_format(&arena, "%.*s/%s", (int)(strrchr(path, '/') - path), path, axis->name);
    hid_t scale = H5Lexists(file->id, beside, H5P_DEFAULT) > 0
                      ? H5Dopen2(file->id, beside, H5P_DEFAULT)
                      : write_scale(file, &arena, beside, axis);
    h5_check(file, H5DSattach_scale(dataset, scale, (unsigned)dimension));
    h5_release(file, scale);
}

void h5_write(H5File *file, const char *path, const char *about, const Axis *axes, int rank,
              hid_t type, const void *values) {
    hid_t dataset = write_whole(file, path, about, axes, rank, type, values);
    for (int i = 0; i < rank; i++)
        h5_attach_axis(file, dataset, path, i, &axes[i]);
    h5_release(file, dataset);
}

void h5_read(H5File *file, const char *path, hid_t type, void *values, size_t size) {
    if (file->failed)
        return;
    hid_t dataset = h5_check(file, H5Dopen2(file->id, path, H5P_DEFAULT));
    hid_t space = h5_check(file, H5Dget_space(dataset));
    bool fits = H5Sget_simple_extent_npoints(space) == (hssize_t)size;
    h5_check(file, fits ? H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values) : -1);
    h5_release(file, space);
    h5_release(file, dataset);
}

size_t h5_size(H5File *file, const char *path) {
    if (file->failed)
        return 0;
    hid_t dataset = h5_check(file, H5Dopen2(file->id, path, H5P_DEFAULT));
    hid_t space = h5_check(file, H5Dget_space(dataset));
    hssize_t size = H5Sget_simple_extent_npoints(space);
    h5_check(file, (hsize_t)size / MOST_COMPRESSION <= H5Dget_storage_size(dataset) ? 0 : -1);
    h5_release(file, space);
    h5_release(file, dataset);
    return file->failed ? 0 : (size_t)size;
}
