#include "cli/beside.h"
#include "cli/command.h"
#include "engine/threads.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static const char *port_text;
static int wants_no_browser;

// Becomes the workbench's own program: see workbench/main.c.
static bool serve(const char *const *arguments, DaybreakError *error) {
    uint64_t port = 0, threads = 0;
    if (!read_count("--port", port_text, 0, UINT16_MAX, &port, error) ||
        !read_count("--threads", shared.threads, 1, MAX_THREADS, &threads, error))
        return false;
#ifdef WORKBENCH_LACKS
    return fail(error, DAYBREAK_FAILED,
                "This Daybreak was built without the workbench, for want of: " WORKBENCH_LACKS
                ". Build it again with that.");
#endif
    char port_word[24], threads_word[24];
    snprintf(port_word, sizeof port_word, "%d", port_text ? (int)port : -1);
    snprintf(threads_word, sizeof threads_word, "%" PRIu64, threads);
    const char *words[] = {path_beside_program("daybreak-workbench"),   port_word,    threads_word,
                           wants_no_browser ? "no-browser" : "browser", arguments[0], NULL};
    setenv("OMP_WAIT_POLICY", "passive", false); // its jobs and the browser share the cores
    execv(words[0], (char **)words);
    return fail(error, DAYBREAK_FAILED,
                "serve needs '%s', which is built and installed with Daybreak. Keep the two "
                "programs in one folder.",
                words[0]);
}

const Command serve_command = {
    "serve",
    5,
    "Open the workbench: edit in a browser, and see the odds move",
    "[SCENARIO]",
    0,
    1,
    "daybreak serve\n"
    "daybreak serve ambush.yaml\n"
    "daybreak serve dog-soldiers --port 8700 --no-browser",
    (const struct poptOption[]){
        {"port", 0, POPT_ARG_STRING, &port_text, 0,
         "the port on 127.0.0.1, or 0 for any (default: 8642 if it is free)", "N"},
        {"no-browser", 0, POPT_ARG_NONE, &wants_no_browser, 0, "only print the address", NULL},
        {"threads", 0, POPT_ARG_STRING, &shared.threads, 0,
         "how many for each job (default: every core allowed)", "T"},
        POPT_TABLEEND},
    serve,
};
