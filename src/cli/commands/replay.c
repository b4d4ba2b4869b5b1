#include "base/text.h"
#include "cli/command.h"
#include "engine/search.h"
#include "report/map_page.h"
#include "store/result_file.h"
#include "store/text_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCRIPT = 10000, MAX_CONDITIONS = 16 };

static const char *trial_text, *dice_text, *map_path, **where_texts;

static bool read_script(int script[MAX_SCRIPT], int *length, DaybreakError *error) {
    static const char separators[] = " ,;\n";
    for (const char *at = dice_text; at && *(at += strspn(at, separators));) {
        char *end;
        long roll = strtol(at, &end, 10);
        if (end == at || roll < 1 || roll > 1000 || *length == MAX_SCRIPT)
            return fail(error, DAYBREAK_BAD_INPUT,
                        "--dice takes up to %d rolls, such as \"3 5 1 6\".", MAX_SCRIPT);
        script[(*length)++] = (int)roll;
        at = end;
    }
    return true;
}

// A result file gives the seed and the trials to search, unless options say otherwise.
static DaybreakScenario *open_source(const char *name, DaybreakOptions *options,
                                     DaybreakError *error) {
    if (!h5_is_hdf5(name))
        return load_scenario(name, error);
    DaybreakResult *result = daybreak_result_open(name, error);
    if (!result)
        return NULL;
    if (!shared.seed)
        options->players.seed = result->seed;
    if (!shared.first_trial)
        options->first_trial = result->first_trial;
    if (!shared.trials)
        options->trials = daybreak_result_trials(result);
    DaybreakScenario *scenario = scenario_of_result(result, name, shared.changes, error);
    daybreak_result_free(result);
    return scenario;
}

static bool pick_trial(const DaybreakScenario *scenario, DaybreakOptions *options, uint64_t *trial,
                       DaybreakError *error) {
    if (!read_count("--trial", trial_text, 0, MAX_TRIALS - 1, &options->first_trial, error))
        return false;
    *trial = options->first_trial;
    if (!where_texts)
        return true;
    if (dice_text)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--dice changes the trial that --where finds. Use one of them.");
    Condition conditions[MAX_CONDITIONS];
    int count = 0;
    for (; where_texts[count]; count++)
        if (count == MAX_CONDITIONS)
            return fail(error, DAYBREAK_BAD_INPUT, "--where can be given at most %d times.",
                        MAX_CONDITIONS);
        else
            read_condition(&scenario->layout, where_texts[count], &conditions[count], error);
    uint64_t trials = options->trials ? options->trials : scenario->game->usual_trials;
    return !error->status &&
           (find_trial(scenario, options->players, trial, trials, conditions, count) ||
            fail(error, DAYBREAK_FAILED,
                 "None of %" PRIu64 " trials is like that. Search more with --trials.", trials));
}

typedef struct {
    const Sketch *drawn;
    const char *story, *title;
} MapPage;

static void put_map(FILE *out, const void *context) {
    const MapPage *page = context;
    write_map_page(out, page->drawn, page->story, page->title);
}

static bool save_map(const Sketch *drawn, const DaybreakScenario *scenario, const char *text,
                     const char *heading, DaybreakError *error) {
    if (!drawn->whole)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "The %s game is not played on a table, so it has no map. Leave out --map.",
                    scenario->game->name);
    Output output = {0};
    if (output_begin(&output, map_path, shared.force, error)) {
        const char *name = printable(&output.arena, scenario->name, 200);
        MapPage page = {drawn, text, arena_format(&output.arena, "%s: %s", name, heading)};
        if (write_text_file(&output, put_map, &page, error))
            fprintf(stderr, "The map is in %s. Open it in a browser.\n",
                    printable(&output.arena, map_path, 4096));
    }
    output_end(&output);
    return !error->status;
}

static void tell(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial, const int *script,
                 int length, DaybreakError *error) {
    Sketch drawn = {0};
    sketch = map_path ? &drawn : NULL;
    char *text = scenario_replay(scenario, seed, trial, script, length, error);
    sketch = NULL;
    char heading[100];
    snprintf(heading, sizeof heading, "Trial %" PRIu64 " with seed %" PRIu64 "%s", trial, seed,
             length ? ", starting with your rolls" : "");
    bool is_told = text && (!map_path || save_map(&drawn, scenario, text, heading, error));
    if (is_told && shared.json)
        print_json(json_pack("{ss sI sI ss}", "game", scenario->game->name, "seed",
                             (json_int_t)seed, "trial", (json_int_t)trial, "story", text));
    else if (is_told)
        printf("%s. Dice are in [brackets].\n\n%s", heading, text + strspn(text, "\n"));
    json_decref(drawn.whole);
    free(text);
}

static bool replay(const char *const *arguments, DaybreakError *error) {
    static int script[MAX_SCRIPT];
    int length = 0;
    DaybreakOptions options;
    if (!spares_arguments(map_path, arguments, error) || !read_run_options(&options, error) ||
        !read_script(script, &length, error))
        return false;
    DaybreakScenario *scenario = open_source(arguments[0], &options, error);
    uint64_t trial;
    if (scenario && pick_trial(scenario, &options, &trial, error))
        tell(scenario, options.players.seed, trial, script, length, error);
    daybreak_scenario_free(scenario);
    return !error->status;
}

const Command replay_command = {
    "replay",
    30,
    "Tell one trial, roll by roll",
    "SCENARIO-or-RESULT",
    1,
    1,
    "daybreak replay dog-soldiers --trial 7\n"
    "daybreak replay dog-soldiers --where outcome=wiped_out --where 'turns<20'\n"
    "daybreak replay firefight --dice '2  3 4  6 6'\n"
    "daybreak replay tabletop --trial 3 --map game.html",
    (const struct poptOption[]){
        {"trial", 0, POPT_ARG_STRING, &trial_text, 0, "which one (default: the first)", "N"},
        {"where", 0, POPT_ARG_ARGV, &where_texts, 0,
         "the first with this metric or outcome; also < and >; may be repeated", "METRIC=VALUE"},
        {"trials", 'n', POPT_ARG_STRING, &shared.trials, 0, "how many --where searches", "N"},
        {"dice", 0, POPT_ARG_STRING, &dice_text, 0, "your own rolls, used before the trial's",
         "ROLLS"},
        {"map", 0, POPT_ARG_STRING, &map_path, 0,
         "also write a page that steps through it on a map, for games on a table", "FILE.html"},
        {"force", 0, POPT_ARG_NONE, &shared.force, 0, "replace that page if it exists", NULL},
        INCLUDE_OPTIONS(change_options),
        INCLUDE_OPTIONS(seed_options),
        INCLUDE_OPTIONS(machine_options),
        INCLUDE_OPTIONS(json_options),
        POPT_TABLEEND},
    replay,
};
