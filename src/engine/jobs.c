#include "engine/jobs.h"

#include <string.h>

bool play_jobs(Runner *runner, const Jobs *jobs, int64_t *counts, DaybreakError *error) {
    const DaybreakOptions *options = &runner->options;
    uint64_t expected =
        runner->trials_done + (uint64_t)jobs->count * jobs->trials + jobs->trials_to_come;
    memset(counts, 0, sizeof *counts * (size_t)jobs->count * (size_t)jobs->width);
    for (int job = 0; job < jobs->count; job++) {
        if (options->progress &&
            !options->progress(options->progress_context, runner->trials_done, expected))
            runner->stopped = true;
        if (runner->stopped ||
            !jobs->play(jobs->context, job, options->players, jobs->first_trial, jobs->trials,
                        counts + (size_t)job * (size_t)jobs->width, error))
            return false;
        runner->trials_done += jobs->trials;
    }
    return true;
}
