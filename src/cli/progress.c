#include "cli/progress.h"

#include "engine/spread.h"
#include "report/format.h"
#include "report/grid.h"

#include "base/text.h"

#include <signal.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };

static volatile sig_atomic_t caught;

static void catch_signal(int number) {
    caught = number;
}

void catch_stop_signals(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGUSR1};
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i],
                  &(struct sigaction){.sa_handler = catch_signal, .sa_flags = SA_RESTART}, NULL);
}

Progress progress_begin(void) {
    catch_stop_signals();
    return (Progress){seconds_now(), isatty(STDERR_FILENO), false};
}

bool progress_update(void *context, uint64_t done, uint64_t expected) {
    Progress *progress = context;
    double elapsed = seconds_now() - progress->began;
    if (!progress->done_at_first) {
        progress->done_at_first = done;
        progress->first_heard = elapsed;
    }
    if (progress->on_terminal && elapsed > 0.15 && done > progress->done_at_first &&
        done <= expected) {
        Arena arena = {0};
        double share = (double)done / (double)expected;
        double left = (elapsed - progress->first_heard) * (double)(expected - done) /
                      (double)(done - progress->done_at_first);
        const char *bar = bar_of(&arena, share, BAR_WIDTH);
        fprintf(stderr, "\r[%s%*s] %3d%%  %s left\033[K", bar, BAR_WIDTH - text_width(bar), "",
                (int)(100 * share), format_duration(&arena, left));
        arena_free(&arena);
        progress->drawn = true;
    }
    return !caught && !(progress->time_limit > 0 && elapsed >= progress->time_limit);
}

void progress_end(Progress *progress) {
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}

int stop_signal(void) {
    return caught;
}
