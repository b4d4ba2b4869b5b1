// The games and their settings, as JSON.
#include "daybreak/settings.h"

#include "api/answer.h"
#include "report/page.h"
#include "report/scenario_json.h"
#include "scenario/source.h"

#include <string.h>

char *daybreak_games(void) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    begin_json();
    json_t *abouts = json_object(), *names = json_array();
    for (const Game *const *game = games; *game; game++)
        json_object_set_new(abouts, (*game)->name, json_string((*game)->about));
    for (const StockFile *stock = stock_files; stock->name; stock++)
        if (strncmp(stock->name, "data/", 5) != 0)
            json_array_append_new(names, json_string(stock->name));
    return end_json(json_pack("{so so}", "games", abouts, "scenarios", names));
}

char *daybreak_settings(const char *name, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Problems problems = {.arena = &arena};
    const Game *game = find_game(name, (Origin){.file = "daybreak"}, &problems);
    begin_json();
    return no_mistakes(&problems, error) ? end_json(settings_list(game)) : NULL;
}

char *daybreak_schema(void) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    begin_json();
    return end_json(scenario_schema());
}

char *daybreak_scenario_json(const DaybreakScenario *scenario) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    Page page = {0};
    RELEASE_AT_END(release_page, &page);
    page.setup = setup_of(&page.arena, scenario);
    page.warnings = lines_of(&page.arena, scenario->warnings);
    begin_json();
    json_t *json = json_pack("{ss so}", "game", scenario->game->name, "settings",
                             settings_json(scenario->settings));
    RELEASE_AT_END(release_json, json);
    set_caveats(json, &page);
    return end_json(json_incref(json));
}
