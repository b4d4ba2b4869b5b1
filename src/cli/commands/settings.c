#include "cli/command.h"
#include "report/grid.h"
#include "report/scenario_json.h"
#include "report/vocabulary_text.h"

#include <string.h>

static int markdown, schema, only_rules;

static const char *field_of(const json_t *entry, const char *name) {
    const char *text = json_string_value(json_object_get(entry, name));
    return text ? text : "";
}

static void print_entry(Arena *arena, const json_t *entry) {
    const char *fallback = field_of(entry, "default");
    if (!markdown) {
        printf("%s\n", field_of(entry, "path"));
        print_wrapped(stdout, 4,
                      arena_format(arena, "%s%s%s", field_of(entry, "range"),
                                   *fallback ? "; default " : "", fallback));
        print_wrapped(stdout, 4, field_of(entry, "help"));
        return;
    }
    char *range = arena_copy(arena, field_of(entry, "range"));
    for (char *bar = range; (bar = strstr(bar, " | "));)
        memmove(bar + 1, bar + 2, strlen(bar + 2) + 1), *bar = ',';
    printf("| `%s` | %s | %s | %s |\n", field_of(entry, "path"), range, fallback,
           field_of(entry, "help"));
}

static bool is_at_or_below(const char *path, const char *start) {
    size_t length = strlen(start);
    return !strncmp(path, start, length) && (!path[length] || path[length] == '.');
}

// Effects have tables of their own, and a band's keys are a side's.
static bool is_told_elsewhere(Arena *arena, const Game *game, const char *path) {
    const Setting *moments[MAX_FIELDS];
    for (int i = game->vocabulary ? list_moments(game->vocabulary, moments) : 0; i--;)
        if (is_at_or_below(path, arena_format(arena, "attributes.ATTRIBUTE.%s", moments[i]->key)))
            return true;
    return is_at_or_below(path, "house_rules.RULE") || is_at_or_below(path, "bands.BAND");
}

static void print_game(Arena *arena, const Game *game) {
    json_t *list = settings_list(game), *entry;
    if (shared.json) {
        print_json(list);
        return;
    }
    if (markdown)
        printf("# Settings for `game: %s`\n\n", game->name);
    printf("%s. A word in capitals stands for a name of yours.\n'daybreak check' prints a scenario "
           "with the stock figures, weapons and defaults filled in.\n\n",
           game->about);
    if (markdown)
        printf("| path | range | default | meaning |\n|---|---|---|---|\n");
    size_t i;
    json_array_foreach (list, i, entry)
        if (!is_told_elsewhere(arena, game, field_of(entry, "path")))
            print_entry(arena, entry);
    if (game->vocabulary)
        print_vocabulary(stdout, game->vocabulary, markdown);
    json_decref(list);
}

static bool settings(const char *const *arguments, DaybreakError *error) {
    if (schema) {
        print_json(scenario_schema());
        return true;
    }
    if (!arguments[0]) {
        Grid grid = {.align = "<"};
        for (const Game *const *game = games; *game; game++) {
            grid_cell(&grid, "%s", (*game)->name);
            grid_cell(&grid, "%s", (*game)->about);
            grid_end_row(&grid);
        }
        printf("Name a game:\n");
        grid_print(&grid, stdout);
        return true;
    }
    Arena arena = {0};
    Problems problems = {.arena = &arena};
    const Game *game = find_game(arguments[0], (Origin){.file = "daybreak"}, &problems);
    if (no_mistakes(&problems, error) && only_rules && !shared.json && game->vocabulary)
        print_vocabulary(stdout, game->vocabulary, markdown);
    else if (game)
        print_game(&arena, game);
    arena_free(&arena);
    return game;
}

const Command settings_command = {
    "settings",
    25,
    "List a game's settings, with their ranges, defaults and meanings",
    "GAME",
    0,
    1,
    "daybreak settings night",
    (const struct poptOption[]){
        {"markdown", 0, POPT_ARG_NONE, &markdown, 0, "print a Markdown table", NULL},
        {"rules", 0, POPT_ARG_NONE, &only_rules, 0,
         "list only the moments, verbs and facts for writing your own rules", NULL},
        {"schema", 0, POPT_ARG_NONE, &schema, 0, "print a JSON Schema of every game, for editors",
         NULL},
        INCLUDE_OPTIONS(json_options),
        POPT_TABLEEND},
    settings,
};
