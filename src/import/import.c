// From users' files to YAML, which is checked as a scenario before anyone sees it.
#include "base/error.h"
#include "base/text.h"
#include "daybreak/material.h"
#include "games/scenario.h"
#include "import/band_sheet.h"
#include "import/battlescribe.h"
#include "scenario/roster.h"
#include "scenario/source.h"
#include "scenario/yaml_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const char *const *paths;
    const DaybreakImportOptions *options;
    const Node *base; // what `extends` names, or NULL
} Import;

// The files as one game would have them.
typedef struct {
    Node *root;
    const char *notes, *mistakes; // the second is NULL if there are none
    int unknown_columns;
} Reading;

static void release_error(void *error) {
    daybreak_error_clear(error);
}

static void release_scenario(void *scenario) {
    daybreak_scenario_free(scenario);
}

static void add_name(Arena *arena, Node *map, const char *key, const char *text) {
    static const Setting name = {.type = SETTING_TEXT};
    Node *node = node_new(arena, NODE_TEXT, key, map->at);
    node->text = text;
    node->setting = &name;
    node_append(map, node);
}

// What was given, in the spelling and order that checking gave it, and with no defaults.
static Node *as_checked(Arena *arena, const Node *given, const Node *checked) {
    Node *node =
        node_clone(arena, checked->kind == NODE_MAP ? &(Node){NODE_MAP, checked->key} : checked);
    node->replaces = given->replaces;
    FOR_EACH_CHILD (child, checked->kind == NODE_MAP ? checked : NULL)
        if (node_entry(given, child->key))
            node_append(node, as_checked(arena, node_entry(given, child->key), child));
    return node;
}

// Applies the changes to the reading, and checks it over its base.
static void check_reading(const Import *import, Reading *reading, Problems *problems) {
    Arena *arena = import->arena;
    DaybreakError error = {0};
    RELEASE_AT_END(release_error, &error);
    const char *const *changes = import->options->changes;
    for (; !problems->mistakes && changes && *changes; changes++)
        apply_change(reading->root, *changes, problems);
    Node *whole = node_clone(arena, import->base ? import->base : reading->root);
    if (import->base)
        lay_over(whole, node_clone(arena, reading->root));
    imply_sides(arena, whole);
    DaybreakScenario *scenario =
        no_mistakes(problems, &error) ? scenario_of_tree(import->paths[0], whole, &error) : NULL;
    RELEASE_AT_END(release_scenario, scenario);
    if (error.status == DAYBREAK_FAILED)
        out_of_memory();
    reading->mistakes = arena_copy(arena, error.message);
    Node *bands = scenario ? node_take(reading->root, "bands") : NULL;
    if (bands && node_at(scenario->settings, "bands"))
        node_append(reading->root, as_checked(arena, bands, node_at(scenario->settings, "bands")));
}

static Reading read_as(const Import *import, const Game *game, const Row *const *sheets) {
    Arena *arena = import->arena;
    Problems problems = {arena};
    Origin at = {import->paths[0]};
    Reading reading = {node_new(arena, NODE_MAP, NULL, at)};
    Node *bands = node_new(arena, NODE_MAP, "bands", at);
    add_name(arena, reading.root, "game", game->name);
    node_append(reading.root, bands);
    for (int i = 0; import->paths[i]; i++)
        reading.unknown_columns += read_bands(game, import->paths[i], sheets[i], bands, &problems);
    int count = node_count(bands);
    check_reading(import, &reading, &problems);
    reading.notes = arena_format(arena, "%sRead %d band%s for game: %s.\n",
                                 problems.warnings ? problems.warnings : "", count,
                                 count == 1 ? "" : "s", game->name);
    return reading;
}

static int count_lines(const char *text) {
    int count = text != NULL;
    for (; text && *text; text++)
        count += *text == '\n';
    return count;
}

static bool fits_better(const Reading *a, const Reading *b) {
    return a->unknown_columns != b->unknown_columns
               ? a->unknown_columns < b->unknown_columns
               : count_lines(a->mistakes) < count_lines(b->mistakes);
}

// The game that the options or the base name, or NULL.
static const Game *named_game(const Import *import, Problems *problems) {
    const char *name =
        import->options->game ? import->options->game : text_at(import->base, "game");
    Origin at = {"import"};
    const Game *game = *name ? find_game(name, at, problems) : NULL;
    if (game && !band_settings(&game->settings))
        mistake(problems, at, "game '%s' has no roster of bands to import.", game->name);
    return game;
}

static Reading read_sheets(const Import *import, Problems *problems) {
    int count = 0;
    while (import->paths[count])
        count++;
    const Row **sheets = arena_alloc(import->arena, sizeof(Row *) * (size_t)count);
    const Game *named = named_game(import, problems);
    for (int i = 0; i < count && !problems->mistakes; i++) {
        sheets[i] =
            read_sheet(import->paths[i], import->options->encoding, is_band_header, problems);
        if (!sheets[i] && !problems->mistakes)
            mistake(problems, (Origin){import->paths[i]},
                    "no row has the headings of a sheet of bands, such as: band, class, figure, "
                    "count, rep, weapon.");
    }
    Reading best = {0};
    for (const Game *const *game = games; *game && !problems->mistakes; game++) {
        if (named ? *game != named : !band_settings(&(*game)->settings))
            continue;
        Reading reading = read_as(import, *game, sheets);
        best = !best.root || fits_better(&reading, &best) ? reading : best;
    }
    return best;
}

// Catalogues have no sides, so they are checked over the stock scenario unless there is a base.
static Reading read_catalogues(Import import, Problems *problems) {
    const Game *game = named_game(&import, problems);
    if (game && strcmp(game->name, "factions") != 0)
        mistake(problems, (Origin){"import"},
                "BattleScribe files are read for 'game: factions', not '%s'.", game->name);
    Reading reading = {0};
    reading.root =
        problems->mistakes ? NULL : read_battlescribe(import.paths, &reading.notes, problems);
    if (reading.root && !import.base)
        import.base = read_scenario_text("extends: factions", "import", problems);
    if (reading.root)
        check_reading(&import, &reading, problems);
    return reading;
}

static Reading read_files(const Import *import, Problems *problems) {
    bool are_catalogues = is_battlescribe_file(import->paths[0]);
    for (const char *const *path = import->paths; *path; path++)
        if (is_battlescribe_file(*path) != are_catalogues) {
            mistake(problems, (Origin){*path},
                    "spreadsheets and BattleScribe files cannot be mixed. Import each kind by "
                    "itself, and name both files in 'extends'.");
            return (Reading){0};
        }
    return are_catalogues ? read_catalogues(*import, problems) : read_sheets(import, problems);
}

char *daybreak_import(const char *const *paths, const DaybreakImportOptions *options, char **notes,
                      DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Problems problems = {&arena};
    Import import = {&arena, paths, options ? options : &(DaybreakImportOptions){0}};
    const char *extends = import.options->extends;
    if (!*paths)
        mistake(&problems, (Origin){"import"}, "name a file to read.");
    else if (extends && strcmp(extends, printable(&arena, extends, MAX_TEXT_BYTES)) != 0)
        mistake(&problems, (Origin){extends}, "a scenario cannot name this file. Rename it.");
    else if (extends)
        import.base = read_scenario(extends, &problems);
    Reading reading = problems.mistakes ? (Reading){0} : read_files(&import, &problems);
    if (reading.mistakes)
        fail(error, DAYBREAK_BAD_INPUT, "%s", reading.mistakes);
    if (!no_mistakes(&problems, error) || !reading.root || reading.mistakes)
        return NULL;
    Node *root = node_new(&arena, NODE_MAP, NULL, reading.root->at);
    if (extends)
        add_name(&arena, root, "extends", extends);
    char *yaml = write_yaml(node_merge(root, reading.root), false);
    RELEASE_IF_OUT_OF_MEMORY(free, yaml);
    read_yaml(yaml, strlen(yaml), "the imported file", false, &problems); // for its limits
    if (!no_mistakes(&problems, error)) {
        free(yaml);
        return NULL;
    }
    if (notes)
        *notes = allocated(strdup(reading.notes));
    return yaml;
}
