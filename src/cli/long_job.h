// What `run` and the studies do alike around their trials: the ranks agree, the leader begins the
// file, and the clock says when to save and when to stop.
#pragma once

#include "cli/long_job_options.h"
#include "cli/progress.h"

typedef struct {
    LongJobOptions options;
    Progress progress;
    bool is_resumed;        // the leader found a file to go on from
    double next_checkpoint; // by seconds_now
} LongJob;

// Reads the shared options into `options`, and gives them the team and the progress callback. Only
// the leader begins `output`; `name` is for a fresh file's name.
bool long_job_begin(LongJob *job, DaybreakOptions *options, Output *output, const char *name,
                    DaybreakError *error);
// Once the leader has read the earlier file, gives the other ranks its choice of trials.
bool long_job_agree(DaybreakOptions *options, DaybreakError *error);
// Whether a resumed job takes its trials and precision from the file.
bool is_effort_left_out(void);
bool checkpoint_is_due(const LongJob *job);
// Call it after each checkpoint, with the time at which that began.
void plan_checkpoint(LongJob *job, double began);
// Tells the user how to go on from a partial file.
void tell_how_to_resume(const char *command, const char *path);
void tell_nothing_to_do(const char *path);
