#include "cli/progress.h"

#include "base/text.h"
#include "cli/ranks.h"
#include "engine/spread.h"
#include "report/format.h"
#include "report/grid.h"

#include <signal.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };
// The pace is known after the first, and a job with more than the second to go is long.
enum { SETTLING_SECONDS = 2, LONG_SECONDS = 30 };

static volatile sig_atomic_t caught;

// The first signal says why the job stopped. A launcher may follow it with SIGTERM.
static void catch_signal(int number) {
    if (!caught)
        caught = number;
}

void catch_stop_signals(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGUSR1};
    struct sigaction action = {.sa_handler = catch_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, NULL);
}

Progress progress_begin(const char *quicker) {
    return (Progress){seconds_now(), quicker, isatty(STDERR_FILENO)};
}

static void show(Progress *progress, double share, double seconds_left, double elapsed) {
    Arena arena = {0};
    const char *left = format_duration(&arena, seconds_left);
    if (!progress->has_warned && elapsed > SETTLING_SECONDS && seconds_left > LONG_SECONDS) {
        progress_end(progress);
        fprintf(stderr, "This will take about %s more.%s\n", left,
                progress->quicker
                    ? arena_format(&arena, " Fewer %s would be quicker.", progress->quicker)
                    : "");
        progress->has_warned = true;
    }
    if (progress->on_terminal) {
        const char *bar = bar_of(&arena, share, BAR_WIDTH);
        fprintf(stderr, "\r[%s%*s] %3d%%  %s left\033[K", bar, BAR_WIDTH - text_width(bar), "",
                (int)(100 * share), left);
        progress->drawn = true;
    }
    arena_free(&arena);
}

bool progress_update(void *context, uint64_t done, uint64_t expected, const DaybreakWork *work) {
    (void)work;
    Progress *progress = context;
    double elapsed = seconds_now() - progress->began;
    if (!progress->done_at_first) {
        progress->done_at_first = done;
        progress->first_heard = elapsed;
    }
    if (!is_later_rank() && elapsed > 0.15 && done > progress->done_at_first && done <= expected) {
        double pace = (elapsed - progress->first_heard) / (double)(done - progress->done_at_first);
        show(progress, (double)done / (double)expected, pace * (double)(expected - done),
             elapsed - progress->first_heard);
    }
    return !caught;
}

void progress_end(Progress *progress) {
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}

int stop_signal(void) {
    return caught;
}
