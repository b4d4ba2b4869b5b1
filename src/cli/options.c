// The options that commands share, and reading their values.
#include "base/text.h"
#include "cli/command.h"
#include "cli/ranks.h"
#include "engine/threads.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

SharedOptions shared;

const struct poptOption change_options[] = {{"set", 0, POPT_ARG_ARGV, &shared.changes, 0,
                                             "change one setting; may be repeated", "PATH=VALUE"},
                                            POPT_TABLEEND};
const struct poptOption seed_options[] = {
    {"seed", 0, POPT_ARG_STRING, &shared.seed, 0, "which dice to roll (default 1)", "S"},
    POPT_TABLEEND};
const struct poptOption effort_options[] = {
    {"trials", 'n', POPT_ARG_STRING, &shared.trials, 0, "how many to play, such as 50000 or 1e7",
     "N"},
    {"precision", 0, POPT_ARG_STRING, &shared.precision, 0,
     "stop once each outcome's 95% half-width is at most P; --trials is then a ceiling (not for "
     "tune or price)",
     "P"},
    {"first-trial", 0, POPT_ARG_STRING, &shared.first_trial, 0,
     "the first trial's number (default 0)", "N"},
    POPT_TABLEEND};
const struct poptOption machine_options[] = {
    {"threads", 0, POPT_ARG_STRING, &shared.threads, 0, "how many (default: every core allowed)",
     "T"},
    {"isa", 0, POPT_ARG_STRING, &shared.isa, 0,
     "scalar, sse4, avx2, avx512 or neon (default: the fastest here)", "NAME"},
    POPT_TABLEEND};
const struct poptOption output_options[] = {
    {"output", 'o', POPT_ARG_STRING, &shared.output, 0,
     "the file to write (default: a fresh name in results/)", "FILE"},
    {"force", 0, POPT_ARG_NONE, &shared.force, 0, "replace that file if it exists", NULL},
    POPT_TABLEEND};
const struct poptOption json_options[] = {
    {"json", 0, POPT_ARG_NONE, &shared.json, 0, "print JSON", NULL}, POPT_TABLEEND};

bool read_run_options(DaybreakOptions *options, DaybreakError *error) {
    *options = default_options();
    uint64_t threads = (uint64_t)threads_for_rank();
    read_count("--seed", shared.seed, 0, INT64_MAX, &options->players.seed, error);
    read_count("--trials", shared.trials, 1, MAX_TRIALS, &options->trials, error);
    read_count("--first-trial", shared.first_trial, 0, MAX_TRIALS - 1, &options->first_trial,
               error);
    read_count("--threads", shared.threads, 1, MAX_THREADS, &threads, error);
    read_share("--precision", shared.precision, &options->precision, error);
    if (shared.isa)
        daybreak_options_set_isa(options, shared.isa, error);
    options->players.threads = ranks_allow_threads() ? (int)threads : 1;
    return error->status == DAYBREAK_OK;
}
