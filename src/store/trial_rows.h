// The /trials group of a result file: one compressed row a trial, written as they are played.
#pragma once

#include "store/h5.h"

typedef struct {
    H5File *file;
    hid_t numbers, outcomes, metrics;
    int metric_count;
    uint64_t first_trial, count;
} TrialRows;

// Opens a result file to read, if it has just `count` rows.
bool trial_rows_open(H5File *file, const char *path, int metric_count, uint64_t count,
                     DaybreakError *error);
// Goes on from the `count` rows that the file has.
void trial_rows_begin(TrialRows *rows, H5File *file, const Layout *layout, uint64_t first_trial,
                      uint64_t count);
// Adds the `count` rows of another result file, whose trials come next.
bool trial_rows_add_file(TrialRows *rows, const char *path, uint64_t count, DaybreakError *error);
// A RowSink, whose context is the TrialRows. On failure, closing the file gives the message.
bool trial_rows_add(void *context, const int16_t *values, uint64_t count, DaybreakError *error);
void trial_rows_end(TrialRows *rows);
