#include "store/trial_rows.h"

#include "engine/range.h"

#include <hdf5_hl.h>
#include <stdlib.h>

enum { CHUNK_ROWS = 16384 };

static const char *const NUMBERS = "/trials/trial", *const OUTCOMES = "/trials/outcome",
                         *const METRICS = "/trials/metrics";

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

bool trial_rows_open(H5File *file, const char *path, int metric_count, uint64_t count,
                     DaybreakError *error) {
    if (!h5_open(file, path, error))
        return false;
    bool is_whole = h5_size(file, NUMBERS) == count && h5_size(file, OUTCOMES) == count &&
                    h5_size(file, METRICS) == count * (size_t)metric_count;
    return h5_check(file, is_whole ? 0 : -1) == 0 || h5_close(file, error);
}

void trial_rows_begin(TrialRows *rows, H5File *file, const Layout *layout, uint64_t first_trial,
                      uint64_t count) {
    *rows = (TrialRows){file, .metric_count = layout->metric_count, first_trial, count};
    if (count) {
        rows->numbers = h5_check(file, H5Dopen2(file->id, NUMBERS, H5P_DEFAULT));
        rows->outcomes = h5_check(file, H5Dopen2(file->id, OUTCOMES, H5P_DEFAULT));
        rows->metrics = h5_check(file, H5Dopen2(file->id, METRICS, H5P_DEFAULT));
        return;
    }
    rows->numbers =
        new_column(file, NUMBERS, "The trial's number, for replay", H5T_NATIVE_INT64, 0);
    rows->outcomes = new_column(file, OUTCOMES, "How it ended, as an index into /outcomes/outcome",
                                H5T_NATIVE_INT8, 0);
    rows->metrics =
        new_column(file, METRICS, "Its metrics", H5T_NATIVE_INT16, layout->metric_count);
    h5_check(file, H5DSset_scale(rows->numbers, "trial"));
    h5_check(file, H5DSattach_scale(rows->outcomes, rows->numbers, 0));
    h5_check(file, H5DSattach_scale(rows->metrics, rows->numbers, 0));
    h5_attach_axis(file, rows->metrics, METRICS, 1, layout->metric_sums->axes);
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
    HOLD_HDF5(NULL);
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

// Reads `count` rows from `first` on into some of the columns of `values`, from `column` on.
static void read_columns(H5File *file, const char *path, hsize_t first, hsize_t count,
                         hsize_t column, hsize_t width, hsize_t length, int16_t *values) {
    hid_t dataset = h5_check(file, H5Dopen2(file->id, path, H5P_DEFAULT));
    hid_t space = H5Dget_space(dataset),
          memory = H5Screate_simple(2, (hsize_t[]){count, length}, NULL);
    hsize_t block[] = {count, width};
    H5Sselect_hyperslab(space, H5S_SELECT_SET, (hsize_t[]){first, 0}, NULL, block, NULL);
    H5Sselect_hyperslab(memory, H5S_SELECT_SET, (hsize_t[]){0, column}, NULL, block, NULL);
    h5_check(file, H5Dread(dataset, H5T_NATIVE_INT16, memory, space, H5P_DEFAULT, values));
    h5_release(file, memory);
    h5_release(file, space);
    h5_release(file, dataset);
}

bool trial_rows_add_file(TrialRows *rows, const char *path, uint64_t count, DaybreakError *error) {
    H5File source = {0};
    HOLD_HDF5(&source);
    if (!trial_rows_open(&source, path, rows->metric_count, count, error))
        return false;
    size_t length = 1 + (size_t)rows->metric_count, most = 4 * (size_t)CHUNK_ROWS;
    int16_t *values = allocated(calloc(most * length, sizeof *values));
    for (uint64_t done = 0; done < count && !source.failed && !rows->file->failed; done += most) {
        uint64_t some = smaller(most, count - done);
        read_columns(&source, OUTCOMES, done, some, 0, 1, length, values);
        read_columns(&source, METRICS, done, some, 1, length - 1, length, values);
        trial_rows_add(rows, values, some, error);
    }
    free(values);
    return h5_close(&source, error) && !rows->file->failed;
}

void trial_rows_end(TrialRows *rows) {
    h5_release(rows->file, rows->numbers);
    h5_release(rows->file, rows->outcomes);
    h5_release(rows->file, rows->metrics);
}
