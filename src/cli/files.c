// The files that commands read and write.
#include "cli/command.h"
#include "cli/ranks.h"
#include "scenario/bounds.h"
#include "store/text_file.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// It is read once, and no further than a scenario may be long.
static DaybreakScenario *load_standard_input(DaybreakError *error) {
    char *text = allocated(calloc(MAX_FILE_BYTES + 2, 1));
    RELEASE_AT_END(free, text);
    bool was_read = feof(stdin);
    size_t size = fread(text, 1, MAX_FILE_BYTES + 1, stdin);
    if (size && strlen(text) == size)
        return daybreak_scenario_parse(text, "stdin", shared.changes, error);
    fail(error, DAYBREAK_BAD_INPUT, "'-' stands for a scenario on standard input, %s",
         was_read ? "which can be read only once. Put the other in a file."
         : size   ? "which is not UTF-8 text. Convert it, or give it as a file."
                  : "which is empty.");
    return NULL;
}

DaybreakScenario *load_scenario(const char *name, DaybreakError *error) {
    DaybreakScenario *scenario = strcmp(name, "-")
                                     ? daybreak_scenario_load(name, shared.changes, error)
                                     : load_standard_input(error);
    if (scenario && !is_later_rank())
        fputs(daybreak_scenario_warnings(scenario), stderr);
    return scenario;
}

bool begin_output(Output *output, const char *name, const char *extension, DaybreakError *error) {
    return shared.output ? output_begin(output, shared.output, shared.force, error)
                         : output_begin_fresh(output, name, extension, error);
}

static void put_text(FILE *out, const void *text) {
    fputs(text, out);
}

bool write_answer(Output *output, const DaybreakAnswer *answer, const char *form, const char *title,
                  DaybreakError *error) {
    char *text = daybreak_answer_render(answer, form, title, error);
    RELEASE_AT_END(free, text);
    return text && write_text_file(output, put_text, text, error);
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool spares_arguments(const char *path, const char *const *arguments, DaybreakError *error) {
    for (; path && *arguments; arguments++)
        if (is_same_file(path, *arguments))
            return fail(error, DAYBREAK_BAD_INPUT,
                        "The file to write is also one to read, which it must not replace. Give it "
                        "another name.");
    return true;
}

bool is_same_place(const char *a, const char *b) {
    Arena arena = {0};
    bool is_same = !strcmp(basename(arena_copy(&arena, a)), basename(arena_copy(&arena, b))) &&
                   is_same_file(dirname(arena_copy(&arena, a)), dirname(arena_copy(&arena, b)));
    arena_free(&arena);
    return is_same;
}
