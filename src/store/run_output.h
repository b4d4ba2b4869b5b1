// A run's file while it is being played, which can be saved any number of times.
#pragma once

#include "store/output.h"
#include "store/result_file.h"
#include "store/trial_rows.h"

// Start zeroed, and begin `output`.
typedef struct {
    Output output;
    H5File file;
    TrialRows rows;
    bool is_open, has_rows;
} RunOutput;

// Opens the temporary file. If the result has rows, they start as the `count` rows of the file
// at `earlier`.
bool run_output_open(RunOutput *run, const DaybreakResult *result, const char *earlier,
                     uint64_t count, DaybreakError *error);
// Writes the result, closes the file and gives it its name.
bool run_output_commit(RunOutput *run, const DaybreakResult *result, DaybreakError *error);
// Commits, and opens the next version.
bool run_output_checkpoint(RunOutput *run, const DaybreakResult *result, DaybreakError *error);
// Drops what was not committed. Adds the message of a write that failed.
void run_output_end(RunOutput *run, DaybreakError *error);
// The same with no message, for RELEASE_AT_END.
void release_run_output(void *run);
