#include "store/run_output.h"

static bool close_file(RunOutput *run, DaybreakError *error) {
    if (run->has_rows)
        trial_rows_end(&run->rows);
    run->is_open = run->has_rows = false;
    return h5_close(&run->file, error);
}

// The rows are copied as they lie, still compressed.
static bool copy_rows(RunOutput *run, const DaybreakResult *result, const char *earlier,
                      uint64_t count, DaybreakError *error) {
    H5File source;
    return trial_rows_open(&source, earlier, result->layout.metric_count, count, error) &&
           h5_close(&source, error) && output_copy(&run->output, earlier, error);
}

bool run_output_open(RunOutput *run, const DaybreakResult *result, const char *earlier,
                     uint64_t count, DaybreakError *error) {
    HOLD_HDF5(NULL);
    const Output *output = &run->output;
    H5File *file = &run->file;
    if (!result->has_rows)
        return run->is_open = h5_create(file, output->temporary, output->path, "run", error);
    bool is_made = count ? copy_rows(run, result, earlier, count, error)
                         : h5_create(file, output->temporary, output->path, "run", error) &&
                               h5_close(file, error);
    if (!is_made || !h5_reopen(file, output->temporary, output->path, error))
        return false;
    run->is_open = run->has_rows = true;
    h5_keep_only(file, "trials");
    trial_rows_begin(&run->rows, file, &result->layout, result->first_trial, count);
    return !file->failed;
}

bool run_output_commit(RunOutput *run, const DaybreakResult *result, DaybreakError *error) {
    HOLD_HDF5(NULL);
    write_result(&run->file, result);
    return close_file(run, error) && output_commit(&run->output, error);
}

bool run_output_checkpoint(RunOutput *run, const DaybreakResult *result, DaybreakError *error) {
    return run_output_commit(run, result, error) && output_again(&run->output, error) &&
           run_output_open(run, result, run->output.path, trials_played(result), error);
}

void run_output_end(RunOutput *run, DaybreakError *error) {
    HOLD_HDF5(NULL);
    if (run->is_open)
        close_file(run, error);
    output_end(&run->output);
}

void release_run_output(void *run) {
    run_output_end(run, NULL);
}
