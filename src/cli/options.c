// The options that commands share, and reading their values.
#include "cli/command.h"
#include "cli/ranks.h"
#include "engine/threads.h"

SharedOptions shared;

const struct poptOption change_options[] = {{"set", 0, POPT_ARG_ARGV, &shared.changes, 0,
                                             "change one setting; may be repeated", "PATH=VALUE"},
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

const struct poptOption print_options[] = {
    {"all", 0, POPT_ARG_NONE, &shared.everything, 0, "print every table, not just the main ones",
     NULL},
    {"csv", 0, POPT_ARG_NONE, &shared.csv, 0, "print comma-separated values", NULL},
    INCLUDE_OPTIONS(json_options),
    POPT_TABLEEND};

bool read_run_options(DaybreakOptions *options, DaybreakError *error) {
    *options = default_options();
    uint64_t threads = (uint64_t)threads_for_rank();
    read_count("--threads", shared.threads, 1, MAX_THREADS, &threads, error);
    if (shared.isa)
        daybreak_options_set_isa(options, shared.isa, error);
    options->players.threads = ranks_allow_threads() ? (int)threads : 1;
    return error->status == DAYBREAK_OK;
}
