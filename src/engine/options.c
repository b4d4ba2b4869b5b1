// Setting the options of a run.
#include "base/error.h"
#include "base/text.h"
#include "engine/run.h"

#include <stdlib.h>

enum { ROUND_MICROSECONDS = 200000 };

DaybreakOptions default_options(void) {
    return (DaybreakOptions){.players = {.seed = 1, .isa = isa_fastest()},
                             .round_microseconds = ROUND_MICROSECONDS};
}

DaybreakOptions *daybreak_options_new(void) {
    DaybreakOptions *options = malloc(sizeof *options);
    if (options)
        *options = default_options();
    return options;
}

void daybreak_options_set_trials(DaybreakOptions *options, uint64_t trials) {
    options->trials = trials;
}

void daybreak_options_set_first_trial(DaybreakOptions *options, uint64_t first_trial) {
    options->first_trial = first_trial;
}

void daybreak_options_set_seed(DaybreakOptions *options, uint64_t seed) {
    options->players.seed = seed;
}

void daybreak_options_set_precision(DaybreakOptions *options, double precision) {
    options->precision = precision;
}

void daybreak_options_set_threads(DaybreakOptions *options, int threads) {
    options->players.threads = threads;
}

bool daybreak_options_set_isa(DaybreakOptions *options, const char *name, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, false);
    const char *available[ISA_COUNT];
    int count = 0, found = find_name(name, isa_names, COUNT_OF(isa_names));
    if (found >= 0 && isa_available((Isa)found)) {
        options->players.isa = (Isa)found;
        return true;
    }
    for (int isa = 0; isa < COUNT_OF(isa_names); isa++)
        if (isa_available((Isa)isa))
            available[count++] = isa_names[isa];
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    return fail(error, DAYBREAK_BAD_INPUT, "This machine has no instruction set '%s'. %s",
                printable(&arena, name, 80),
                suggest_name(&arena, found < 0 ? name : "", available, count));
}

void daybreak_options_set_progress(DaybreakOptions *options, DaybreakProgress *progress,
                                   void *context) {
    options->progress = progress;
    options->progress_context = context;
}

void daybreak_options_free(DaybreakOptions *options) {
    free(options);
}
