#include "fuzz/program.h"

#include "cli/command.h"
#include "fuzz/fuzz.h"
#include "study/tree.h"

#include <omp.h>
#include <sanitizer/lsan_interface.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// The build compiles the program's main under this name.
int daybreak_main(int count, const char **words);

// popt loses the first value of an option that is given twice.
const char *__lsan_default_suppressions(void) {
    return "leak:libpopt";
}

// popt leaves options in static variables, which a process of its own would start without.
static void forget_options(const struct poptOption *table) {
    for (const struct poptOption *option = table; option->longName || option->arg; option++) {
        unsigned type = option->argInfo & POPT_ARG_MASK;
        char **text = option->arg;
        if (type == POPT_ARG_INCLUDE_TABLE) {
            forget_options(option->arg);
        } else if (type == POPT_ARG_NONE) {
            *(int *)option->arg = 0;
        } else if (option->argInfo & POPT_ARGFLAG_OPTIONAL) {
            *text = "";
        } else {
            for (char **item = (char **)*text; type == POPT_ARG_ARGV && item && *item; item++)
                free(*item);
            free(*text);
            *text = NULL;
        }
    }
}

static void require_json(const char *text) {
    json_error_t error;
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL, &error);
    require(json, "This is not JSON (%s): %s", error.text, text);
    json_decref(json);
}

int run_program(const char *const *words) {
    Arena arena = {0};
    Texts line = {0};
    bool wants_json = false;
    for (add_text(&arena, &line, "daybreak"); *words; words++) {
        add_text(&arena, &line, *words);
        wants_json |= !strcmp(*words, "--json");
    }
    omp_get_max_threads(); // what OpenMP loads as it starts must find the real streams
    char *printed, *said;
    size_t printed_size, said_size;
    FILE *out = stdout, *err = stderr;
    stdout = open_memstream(&printed, &printed_size);
    stderr = open_memstream(&said, &said_size);
    int status = daybreak_main(line.count, line.at);
    fclose(stdout);
    fclose(stderr);
    stdout = out;
    stderr = err;
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    for (const Command *const *command = commands; *command; command++)
        forget_options((*command)->options);

    require_plain_text(printed);
    require_plain_text(said);
    require((!status || *said) && !strstr(said, "HDF5-DIAG") && !strstr(said, "HDF5 refused"),
            "daybreak %s ended with status %d, and said: %s", line.at[1], status, said);
    if (wants_json && !status)
        require_json(printed);
    free(printed);
    free(said);
    arena_free(&arena);
    return status;
}
