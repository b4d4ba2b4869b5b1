#include "store/trial_rows.h"

#include <hdf5_hl.h>
#include <stdlib.h>

enum { CHUNK_ROWS = 16384 };

static hid_t new_column(H5File *file, const char *path, const char *about, hid_t type, int width) {
    hsize_t sizes[] = {0, (hsize_t)width}, most[] = {H5S_UNLIMITED, (hsize_t)width};
    hsize_t chunk[] = {CHUNK_ROWS, 1};
    hid_t space = H5Screate_simple(width ? 2 : 1, sizes, most),
          properties = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_chunk(properties, width ? 2 : 1, chunk);
    H5Pset_shuffle(properties);
    H5Pset_deflate(properties, 1);
    hid_t dataset = h5_new_dataset(file, path, about, type, space, properties);
    h5_release(file, properties);
    h5_release(file, space);
    return dataset;
}

void trial_rows_begin(TrialRows *rows, H5File *file, const Layout *layout, uint64_t first_trial) {
    *rows = (TrialRows){file, .metric_count = layout->metric_count, .first_trial = first_trial};
    rows->numbers =
        new_column(file, "/trials/trial", "The trial's number, for replay", H5T_NATIVE_INT64, 0);
    rows->outcomes =
        new_column(file, "/trials/outcome", "How it ended, as an index into /outcomes/outcome",
                   H5T_NATIVE_INT8, 0);
    rows->metrics =
        new_column(file, "/trials/metrics", "Its metrics", H5T_NATIVE_INT16, layout->metric_count);
    h5_check(file, H5DSset_scale(rows->numbers, "trial"));
    h5_check(file, H5DSattach_scale(rows->outcomes, rows->numbers, 0));
    h5_check(file, H5DSattach_scale(rows->metrics, rows->numbers, 0));
    h5_attach_axis(file, rows->metrics, "/trials/metrics", 1, layout->metric_sums->axes);
}

// Writes `count` values to the end of one column of a dataset that is `width` wide.
static void append(const TrialRows *rows, hid_t dataset, int column, int width, hid_t type,
                   const void *values, hsize_t count) {
    hsize_t start[] = {rows->count, (hsize_t)column}, block[] = {count, 1};
    h5_check(rows->file, H5Dset_extent(dataset, (hsize_t[]){rows->count + count, (hsize_t)width}));
    hid_t space = H5Dget_space(dataset),
          memory = H5Screate_simple(H5Sget_simple_extent_ndims(space), block, NULL);
    H5Sselect_hyperslab(space, H5S_SELECT_SET, start, NULL, block, NULL);
    h5_check(rows->file, H5Dwrite(dataset, type, memory, space, H5P_DEFAULT, values));
    h5_release(rows->file, memory);
    h5_release(rows->file, space);
}

bool trial_rows_add(void *context, const int16_t *values, uint64_t count, DaybreakError *error) {
    TrialRows *rows = context;
    size_t length = 1 + (size_t)rows->metric_count;
    int64_t *column = allocated(malloc(sizeof *column * count));
    for (uint64_t i = 0; i < count; i++)
        column[i] = (int64_t)(rows->first_trial + rows->count + i);
    append(rows, rows->numbers, 0, 1, H5T_NATIVE_INT64, column, count);
    for (size_t field = 0; field < length && !rows->file->failed; field++) {
        for (uint64_t i = 0; i < count; i++)
            column[i] = values[i * length + field];
        append(rows, field ? rows->metrics : rows->outcomes, field ? (int)field - 1 : 0,
               rows->metric_count, H5T_NATIVE_INT64, column, count);
    }
    free(column);
    rows->count += count;
    (void)error;
    return !rows->file->failed;
}

void trial_rows_end(TrialRows *rows) {
    h5_release(rows->file, rows->numbers);
    h5_release(rows->file, rows->outcomes);
    h5_release(rows->file, rows->metrics);
}
