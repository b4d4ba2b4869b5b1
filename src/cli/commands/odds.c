// The library's `odds`, with its names as arguments and the stock Factions as its usual scenario.
#include "cli/ask.h"

static const char *scenario_name;

static bool odds(const char *const *arguments, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Given typed = {0};
    if (!read_typed_options(&arena, &typed, error))
        return false;
    if (is_given(&typed, "pool") && (scenario_name || shared.changes))
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "--pool is a test with no weapon or target, so it takes no --scenario or --set.");
    Texts names = {0};
    for (; *arguments; arguments++)
        add_text(&arena, &names, arena_format(&arena, "name=%s", *arguments));
    DaybreakScenario *scenario = load_scenario(scenario_name ? scenario_name : "factions", error);
    DaybreakAnswer *answer = scenario ? ask_about(scenario, &arena, names, error) : NULL;
    if (answer)
        print_answer(answer, error);
    daybreak_answer_free(answer);
    daybreak_scenario_free(scenario);
    return !error->status;
}

const Command odds_command = {
    "odds",
    .most_arguments = 99,
    .options = (const struct poptOption[]){{"scenario", 0, POPT_ARG_STRING, &scenario_name, 0,
                                            "take classes, weapons and rulings from this", "FILE"},
                                           INCLUDE_OPTIONS(change_options),
                                           INCLUDE_OPTIONS(json_options),
                                           POPT_TABLEEND},
    odds,
};
