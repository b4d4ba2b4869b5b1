#include "cli/work.h"

bool work_begin(Work *work, const char *name, DaybreakError *error) {
    if (!read_run_options(&work->runner.options, error) ||
        !begin_output(&work->output, name, "h5", error))
        return false;
    work->progress = progress_begin();
    daybreak_options_set_progress(&work->runner.options, progress_update, &work->progress);
    return true;
}

bool work_create(Work *work, H5File *file, const char *kind, DaybreakError *error) {
    progress_end(&work->progress);
    return !error->status &&
           h5_create(file, work->output.temporary, work->output.path, kind, error);
}

bool work_commit(Work *work, H5File *file, DaybreakError *error) {
    h5_set_integer(file, "/", "partial", work->runner.stopped);
    return h5_close(file, error) && output_commit(&work->output, error);
}

bool work_end(Work *work, DaybreakError *error) {
    progress_end(&work->progress);
    output_end(&work->output);
    return !error->status;
}
