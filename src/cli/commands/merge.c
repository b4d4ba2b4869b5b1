#include "cli/ask.h"

#include <limits.h>

static int drop_trials;

static const struct poptOption asked_options[] = {{"drop-trials", 0, POPT_ARG_NONE, &drop_trials, 0,
                                                   "leave out the rows that --keep-trials stored",
                                                   NULL},
                                                  INCLUDE_OPTIONS(output_options),
                                                  POPT_TABLEEND};

static bool merge(const char *const *paths, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Texts options = {0};
    add_typed_options(&arena, &options, asked_options);
    DaybreakAnswer *answer =
        check_print_options(error)
            ? merge_files(paths, &(Request){.options = options.at, .names_file = true}, error)
            : NULL;
    RELEASE_AT_END(release_answer, answer);
    return answer && print_answer(answer, error) && !error->status;
}

const Command merge_command = {
    "merge",
    80,
    "Join the shards of a run or a study",
    "SHARD.h5...",
    1,
    INT_MAX,
    "daybreak merge shards/*.h5 -o all.h5",
    (const struct poptOption[]){INCLUDE_OPTIONS(asked_options), INCLUDE_OPTIONS(print_options),
                                POPT_TABLEEND},
    merge,
};
