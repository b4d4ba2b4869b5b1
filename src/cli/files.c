// The files that commands read and write.
#include "cli/command.h"
#include "cli/ranks.h"
#include "cli/recipe.h"

#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

DaybreakScenario *load_scenario(const char *name, DaybreakError *error) {
    DaybreakScenario *scenario = is_running_recipe()
                                     ? next_recipe_scenario(error)
                                     : daybreak_scenario_load(name, shared.changes, error);
    if (scenario)
        recipe_note_scenario(scenario);
    if (scenario && !is_later_rank())
        fputs(daybreak_scenario_warnings(scenario), stderr);
    return scenario;
}

bool begin_output(Output *output, const char *name, const char *extension, DaybreakError *error) {
    return shared.output ? output_begin(output, shared.output, shared.force, error)
                         : output_begin_fresh(output, name, extension, error);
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
