// Picks the command, and turns its error into a message and an exit status.
#include "base/text.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/ranks.h"
#include "report/grid.h"
#include "scenario/source.h"
#include "store/h5.h"

#include <errno.h>
#include <locale.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_overview(FILE *out, const Command *all) {
    fputs("Daybreak plays a tabletop skirmish millions of times, and tells you the odds.\n\n"
          "Usage: daybreak COMMAND [OPTION...]\n\n",
          out);
    Grid grid = {.align = "<"};
    for (int order = 0; order < 100; order++)
        for (const Command *command = all; command->name; command++)
            if (command->order == order)
                grid_row(&grid, command->name, command->summary);
    grid_print(&grid, out);
    fputs("\nStock scenarios:", out);
    for (const StockFile *stock = stock_files; stock->name; stock++)
        if (!strchr(stock->name, '/'))
            fprintf(out, " %s", stock->name);
    fputs("\n\nExample:\n  daybreak run dog-soldiers\n\n'daybreak COMMAND --help' says more.\n",
          out);
}

static void dispatch(Arena *arena, const Command *all, int count, const char **words,
                     DaybreakError *error) {
    const char *names[MAX_COMMANDS];
    int known = 0;
    for (; all[known].name; known++)
        names[known] = all[known].name;
    bool asks_help = count > 0 && (same_name(words[0], "help") || !strcmp(words[0], "-h"));
    if (asks_help && count > 1) {
        words[0] = words[1];
        words[1] = "--help";
    }
    int found = count > 0 ? find_name(words[0], names, known) : -1;
    if (found >= 0) {
        start_command(arena, all, &all[found], count, words, error);
    } else if (count == 0 || (asks_help && count == 1)) {
        print_overview(count ? stdout : stderr, all);
        error->status = count ? DAYBREAK_OK : DAYBREAK_BAD_INPUT;
    } else if (same_name(words[0], "version")) {
        printf("daybreak %s\n", daybreak_version());
    } else {
        fail(error, DAYBREAK_BAD_INPUT, "There is no command '%s'. %s",
             printable(arena, words[0], 80), suggest_name(arena, words[0], names, known));
    }
}

static void stop_for_want_of_memory(void) {
    fputs("Out of memory.\n", stderr);
    _exit(DAYBREAK_FAILED);
}

static void *allocate_for_json(size_t size) {
    return allocated(malloc(size));
}

int main(int argc, const char **argv) {
    setlocale(LC_CTYPE, "");  // for the bars alone: numbers are written the same everywhere
    signal(SIGXFSZ, SIG_IGN); // so that a limit on file size is an error like a full disk
    H5dont_atexit();          // see h5_reopen
    // A study frees a scenario for each variant. By default its pages would go back to the system.
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    // With either of these, popt would take options after the scenario for arguments.
    unsetenv("POSIXLY_CORRECT");
    unsetenv("POSIX_ME_HARDER");
    end_for_want_of_memory = stop_for_want_of_memory;
    json_set_alloc_funcs(allocate_for_json, free);
    Arena arena = {0};
    DaybreakError error = {0};
    const Command *all = all_commands(&arena);
    dispatch(&arena, all, argc - 1, argv + 1, &error);
    forget_typed_options(all);
    if (fflush(stdout) || ferror(stdout))
        fail(&error, DAYBREAK_FAILED, "Cannot write to standard output: %s.", strerror(errno));
    leave_ranks(&error);
    // The first rank speaks for all, and a launcher kills it as soon as another exits with failure.
    if (is_later_rank() && ranks_team())
        daybreak_error_clear(&error);
    else if (is_later_rank() && error.status)
        sleep(1);
    if (error.message && !is_later_rank())
        fprintf(stderr, "%s\n", error.message);
    int status = error.status ? (int)error.status : stop_signal() ? 128 + stop_signal() : 0;
    daybreak_error_clear(&error);
    arena_free(&arena);
    return status;
}
