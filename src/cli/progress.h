// A progress bar on standard error when that is a terminal, and stopping on a signal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double began;
    bool on_terminal, drawn;
} Progress;

// From now on SIGINT, SIGTERM and SIGUSR1 ask the work to stop.
Progress progress_begin(void);
// A DaybreakProgress, whose context is the Progress. False once a signal has come.
bool progress_update(void *context, uint64_t done, uint64_t expected);
void progress_end(Progress *progress);
// The signal that asked to stop, or 0.
int stop_signal(void);
