// The input is a stock scenario's name, and then a line for each option: 's' and what follows
// --set, 'v' for --vary, or 't' for --vary-together.
#include "fuzz/fuzz.h"
#include "fuzz/program.h"
#include "properties/random_change.h"
#include "study/vary.h"

#include <string.h>

// Cells, for their values to be checked and for the whole command to be run.
enum { MOST_CHECKED = 100, MOST_SWEPT = 6 };

typedef struct {
    const char *name;
    Texts changes, varied, words;
} Options;

static Options read_input(Arena *arena, const uint8_t *data, size_t size) {
    char *rest = memcpy(arena_alloc(arena, size + 1), data, size);
    Options options = {strsep(&rest, "\n")};
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (!*line)
            continue;
        const char *option = *line == 'v' ? "vary" : *line == 't' ? "vary-together" : NULL;
        if (option)
            add_text(arena, &options.varied, arena_format(arena, "%s=%s", option, line + 1));
        else
            add_text(arena, &options.changes, line + 1);
        add_text(arena, &options.words, arena_format(arena, "--%s", option ? option : "set"));
        add_text(arena, &options.words, line + 1);
    }
    return options;
}

// A name that starts at the root or climbs would lead out of the scratch folder.
static DaybreakScenario *load(const Options *options, DaybreakError *error) {
    bool is_here = *options->name != '/' && !strchr(options->name, '.');
    return daybreak_scenario_load(is_here ? options->name : "firefight", options->changes.at,
                                  error);
}

static void sweep(Arena *arena, const DaybreakScenario *scenario, Texts words) {
    for (const char *const *word =
             CHOICES("--trials=1", "--threads=1", "-osweep.h5", "--force", "--csv", scenario->name);
         *word; word++)
        add_text(arena, &words, *word);
    const char **line = arena_alloc(arena, sizeof *line * (size_t)(words.count + 2));
    line[0] = "sweep";
    memcpy(line + 1, words.at, sizeof *line * (size_t)words.count);
    if (!run_program(line))
        require(!DAYBREAK("show", "sweep.h5", "--json"), "A sweep's own file is refused.");
}

static void vary(Arena *arena, const DaybreakScenario *scenario, const Options *options) {
    DaybreakError error = {0};
    Dials dials = {0};
    Given given = {0};
    declare_options(&given, vary_options);
    if (!read_options(arena, &given, options->varied.at, &error) ||
        !add_dials(arena, scenario, &given, &dials, &error) ||
        (dial_combinations(&dials) <= MOST_CHECKED && !check_dials(scenario, &dials, &error))) {
        require_refusal(&error);
        return;
    }
    int last[MAX_DIALS];
    for (int i = 0; i < dials.count; i++)
        last[i] = dials.at[i].count - 1;
    DaybreakScenario *cell =
        daybreak_scenario_set(scenario, dial_changes(arena, &dials, last), NULL);
    if (cell)
        require_properties(cell);
    daybreak_scenario_free(cell);
    if (dial_combinations(&dials) <= MOST_SWEPT)
        sweep(arena, scenario, options->words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    DaybreakError error = {0};
    Options options = read_input(&arena, data, size);
    DaybreakScenario *scenario = load(&options, &error);
    if (!scenario)
        require_refusal(&error);
    else if (options.varied.count)
        vary(&arena, scenario, &options);
    else
        require_properties(scenario);
    daybreak_scenario_free(scenario);
    arena_free(&arena);
    return 0;
}

// Some mutations add an option whose path is sound, half of them with its value left out.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Arena arena = {0};
    Options options = read_input(&arena, data, size);
    DaybreakScenario *scenario = seed % 8 ? NULL : load(&options, NULL);
    if (scenario) {
        gsl_rng *rng = seeded(seed);
        const char *change = random_change(&arena, scenario, rng);
        char kind = "ssvt"[gsl_rng_uniform_int(rng, 4)];
        int length = (int)strcspn(change, kind != 's' && gsl_rng_uniform_int(rng, 2) ? "=" : "");
        size =
            give_text(arena_format(&arena, "%.*s\n%c%.*s", (int)size, data, kind, length, change),
                      data, room);
    } else {
        size = LLVMFuzzerMutate(data, size, room);
    }
    daybreak_scenario_free(scenario);
    arena_free(&arena);
    return size;
}
