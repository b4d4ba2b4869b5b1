#include "cli/plain_simulator.h"

#include "base/error.h"
#include "cli/beside.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *helper_path(void) {
    return path_beside_program("daybreak-reference");
}

// What the helper prints, which the caller frees. NULL if it prints nothing. `trials` may be NULL.
static char *ask_helper(const char *name, const char *trials) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC))
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    const char *words[] = {helper_path(), name, trials, NULL};
    pid_t helper;
    bool started = !posix_spawn(&helper, words[0], &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *printed = allocated(fdopen(ends[0], "r"));
    char *text = NULL;
    if (getdelim(&text, &(size_t){0}, '\0', printed) <= 0) {
        free(text);
        text = NULL;
    }
    fclose(printed);
    if (started)
        waitpid(helper, NULL, 0);
    return text;
}

bool find_plain_simulator(DaybreakError *error) {
    return !access(helper_path(), X_OK) ||
           fail(error, DAYBREAK_FAILED,
                "bench needs '%s', which is built and installed with Daybreak. Keep the two "
                "programs in one folder.",
                helper_path());
}

char *plain_case_scenario(const char *name) {
    return ask_helper(name, NULL);
}

double plain_case_seconds(const char *name, uint64_t trials) {
    char count[24];
    snprintf(count, sizeof count, "%" PRIu64, trials);
    char *text = ask_helper(name, count);
    double seconds = text ? strtod(text, NULL) : NAN;
    free(text);
    return seconds;
}
