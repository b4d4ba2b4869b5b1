// What a study command does around its jobs: options, progress, checkpoints and the result file.
//
//     Work work = {0};
//     H5File file;
//     if (scenario && work_begin(&work, arguments[0], error) && play_it(&work.runner, error) &&
//         work_create(&work, &file, "sweep", error)) {
//         write_it(&file);
//         if (work_commit(&work, &file, error))
//             print_it(work.output.path);
//     }
//     return work_end(&work, error);
#pragma once

#include "cli/long_job.h"
#include "engine/jobs.h"
#include "store/ledger_file.h"

typedef struct {
    Runner runner; // whose options are the shared ones as typed: 0 trials means none were given
    Output output;
    LongJob job;
    bool was_finished; // the file that it resumes
    bool has_ended, is_saved;
} Work;

// Call it once every scenario has been through load_scenario. `name` is for a fresh file's name.
bool work_begin(Work *work, const char *name, DaybreakError *error);
// Starts the result file. False, with no error, in a process that must not write or print: an MPI
// rank but the first, or a shard. A study that was stopped may still write what it has.
bool work_create(Work *work, H5File *file, const char *kind, DaybreakError *error);
// Adds the root attributes `partial` and `command` and the group /ledger, closes the file and gives
// it its name.
bool work_commit(Work *work, H5File *file, DaybreakError *error);
// Saves a shard's or a stopped study's counts if nothing was committed. Safe on a zeroed Work.
// Returns whether the command succeeded.
bool work_end(Work *work, DaybreakError *error);

// For `merge`: read_ledger that checks the recipe too; and running a study on counts already whole.
bool read_study_ledger(StoredLedger *stored, const char *path, DaybreakError *error);
void finish_study(StoredLedger *whole, DaybreakError *error);
