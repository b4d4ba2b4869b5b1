// How work is going, on standard error: a line if it will be long, and a bar on a terminal. Also
// stopping on a signal.
#pragma once

#include "daybreak/commands.h"

typedef struct {
    double began;
    const char *quicker; // the option to lower, or NULL if none can be
    bool on_terminal, drawn, has_warned;
    uint64_t done_at_first; // which a resumed run did not play now
    double first_heard;
} Progress;

// From now on SIGINT, SIGTERM and SIGUSR1 ask the work to stop.
void catch_stop_signals(void);
// Starts the clock.
Progress progress_begin(const char *quicker);
// A DaybreakWatcher, whose context is the Progress. False once a signal has come.
bool progress_update(void *context, uint64_t done, uint64_t expected, const DaybreakWork *work);
void progress_end(Progress *progress);
// The signal that asked to stop, or 0.
int stop_signal(void);
