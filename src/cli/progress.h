// A progress bar on standard error when that is a terminal, and stopping on a signal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double began;
    bool on_terminal, drawn;
    double time_limit;      // seconds from `began`, or 0 for none
    uint64_t done_at_first; // which a resumed run did not play now
    double first_heard;
} Progress;

// From now on SIGINT, SIGTERM and SIGUSR1 ask the work to stop.
void catch_stop_signals(void);
// The same, and starts the clock.
Progress progress_begin(void);
// A DaybreakProgress, whose context is the Progress. False once a signal or the time limit has
// come.
bool progress_update(void *context, uint64_t done, uint64_t expected);
void progress_end(Progress *progress);
// The signal that asked to stop, or 0.
int stop_signal(void);
