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

bool refuse_value(const char *option, const char *text, const char *fix, DaybreakError *error) {
    Arena arena = {0};
    fail(error, DAYBREAK_BAD_INPUT, "%s cannot be '%s'. %sGive %s.", option,
         printable(&arena, text, 80), typing_advice(text), fix);
    arena_free(&arena);
    return false;
}

bool read_count(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *count, DaybreakError *error) {
    if (!text)
        return true;
    double number;
    bool is_whole = parse_whole_number(text, &number) && number >= 0 && number < 1e19;
    if (is_whole)
        *count = text[strspn(text, "0123456789")] ? (uint64_t)number : strtoull(text, NULL, 10);
    if (is_whole && *count >= least && *count <= most)
        return true;
    char fix[100];
    snprintf(fix, sizeof fix, "a whole number from %" PRIu64 " to %" PRIu64, least, most);
    return refuse_value(option, text, fix, error);
}

bool parse_amount(const char *text, double *amount) {
    char number[64];
    size_t length = strlen(text);
    bool is_percent = length && text[length - 1] == '%';
    snprintf(number, sizeof number, "%.*s", (int)length - is_percent, text);
    if (length >= sizeof number || !parse_number(number, amount))
        return false;
    *amount /= is_percent ? 100 : 1;
    return true;
}

bool read_share(const char *option, const char *text, double *share, DaybreakError *error) {
    if (!text || (parse_amount(text, share) && *share > 0 && *share < 1))
        return true;
    return refuse_value(option, text, "a share between 0 and 1, such as 0.005 or 0.5%", error);
}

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
