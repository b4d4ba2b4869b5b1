// The library's `replay`, of a scenario or of a result file, and with its viewer as a file.
#include "base/text.h"
#include "cli/ask.h"

#include <inttypes.h>

static const char *html_path;

// A result file gives the seed and the trials to search, unless options say otherwise.
static DaybreakScenario *open_source(Arena *arena, const char *name, Texts *options,
                                     DaybreakError *error) {
    if (!h5_is_hdf5(name))
        return load_scenario(name, error);
    DaybreakAnswer *stored = daybreak_answer_open(name, error);
    RELEASE_AT_END(release_answer, stored);
    const DaybreakResult *run = stored ? stored->run : NULL;
    if (stored && !run)
        fail(error, DAYBREAK_BAD_INPUT, "'%s' holds a %s, not a run.", name, stored->kind);
    if (!run)
        return NULL;
    add_text(arena, options, arena_format(arena, "seed=%" PRIu64, run->seed));
    add_text(arena, options, arena_format(arena, "trial=%" PRIu64, run->first_trial));
    add_text(arena, options, arena_format(arena, "trials=%" PRIu64, trials_played(run)));
    return daybreak_answer_scenario(stored, shared.changes, error);
}

static bool save_viewer(const DaybreakAnswer *answer, DaybreakError *error) {
    Output output = {0};
    RELEASE_AT_END(release_output, &output);
    if (!output_begin(&output, html_path, shared.force, error) ||
        !write_answer(&output, answer, "html", NULL, error))
        return false;
    fprintf(stderr, "The replay is in %s. Open it in a browser.\n",
            printable(&output.arena, html_path, 4096));
    return true;
}

static bool replay(const char *const *arguments, DaybreakError *error) {
    if (!spares_arguments(html_path, arguments, error))
        return false;
    Arena arena = {0};
    Texts options = {0};
    DaybreakScenario *scenario = open_source(&arena, arguments[0], &options, error);
    DaybreakAnswer *answer = scenario ? ask_about(scenario, &arena, options, error) : NULL;
    if (answer && (!html_path || save_viewer(answer, error)))
        print_answer(answer, error);
    daybreak_answer_free(answer);
    daybreak_scenario_free(scenario);
    arena_free(&arena);
    return !error->status;
}

const Command replay_command = {
    "replay",
    .options =
        (const struct poptOption[]){
            {"html", 0, POPT_ARG_STRING, &html_path, 0,
             "also write a web page that steps through it in pictures", "FILE.html"},
            {"map", 0, POPT_ARG_STRING, &html_path, 0, "the same as --html", "FILE.html"},
            {"force", 0, POPT_ARG_NONE, &shared.force, 0, "replace that page if it exists", NULL},
            INCLUDE_OPTIONS(change_options),
            INCLUDE_OPTIONS(json_options),
            POPT_TABLEEND},
    replay,
};
