// A scenario that is being edited: what is sound in it, and where its mistakes are.
#include "api/answer.h"
#include "base/error.h"
#include "base/text.h"
#include "daybreak/editing.h"
#include "games/scenario.h"
#include "report/scenario_json.h"
#include "scenario/source.h"

#include <stdlib.h>
#include <string.h>

const char *daybreak_stock_scenario(const char *name, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    for (const StockFile *stock = stock_files; stock->name; stock++)
        if (!is_stock_data(stock) && same_name(stock->name, name))
            return stock->text;
    fail(error, DAYBREAK_BAD_INPUT, "There is no stock scenario '%.80s'.", name);
    return NULL;
}

bool daybreak_is_in_folder(const char *folder, const char *path) {
    return is_in_folder(folder, path);
}

static bool is_same_origin(Origin a, Origin b) {
    return a.line == b.line && a.column == b.column && !strcmp(a.file, b.file);
}

// Fills an empty `path` with the keys that lead to what was written at `at`. A map's value starts
// where its first key does, so the deepest is meant.
static bool find_path(const Node *parent, Origin at, json_t *path) {
    int place = 0;
    FOR_EACH_CHILD (node, parent) {
        if (find_path(node, at, path) || is_same_origin(node->key_at, at) ||
            is_same_origin(node->at, at)) {
            json_array_insert_new(
                path, 0, parent->kind == NODE_MAP ? json_string(node->key) : json_integer(place));
            return true;
        }
        place++;
    }
    return false;
}

// Takes ":NUMBER" off the end of a text.
static int take_last_number(char *text) {
    char *colon = strrchr(text, ':');
    if (!colon || !colon[1] || colon[1 + strspn(colon + 1, "0123456789")])
        return 0;
    *colon = '\0';
    return (int)strtol(colon + 1, NULL, 10);
}

// Adds each line of "FILE:LINE:COLUMN: MARK: MESSAGE".
static void add_problems(Arena *arena, json_t *list, const Node *written, const char *lines,
                         const char *mark, const char *kind) {
    char *rest = arena_copy(arena, lines);
    for (char *line; (line = strsep(&rest, "\n"));) {
        char *end = strstr(line, mark);
        if (!end)
            continue;
        *end = '\0';
        Origin at = {line, .column = take_last_number(line)};
        at.line = take_last_number(line);
        json_t *path = json_array();
        find_path(written, at, path);
        json_array_append_new(list, json_pack("{ss ss ss si si so}", "kind", kind, "message",
                                              end + strlen(mark), "file", at.file, "line", at.line,
                                              "column", at.column, "path", path));
    }
}

static void write_review(void *review, const DaybreakScenario *scenario, const Problems *problems) {
    begin_json();
    json_t *json =
        json_pack("{ss? so? s[]}", "game", scenario->game ? scenario->game->name : NULL, "settings",
                  scenario->game ? settings_json(scenario->settings) : NULL, "problems");
    RELEASE_AT_END(release_json, json);
    json_t *list = json_object_get(json, "problems");
    for (int i = 0; i < problems->shown; i++)
        add_problems(problems->arena, list, scenario->written, problems->list[i].line,
                     ": error: ", "mistake");
    add_problems(problems->arena, list, scenario->written, problems->warnings,
                 ": warning: ", "warning");
    *(char **)review = end_json(json_incref(json));
}

DaybreakScenario *daybreak_scenario_review(const char *yaml, const char *path, const char *folder,
                                           char **review, DaybreakError *error) {
    if (review)
        *review = NULL;
    return scenario_of_draft(&(Draft){yaml, path, folder, review ? write_review : NULL, review},
                             error);
}
