// The input is a BattleScribe catalogue. If it is read at all, each of its classes must play.
#include "fuzz/fuzz.h"
#include "import/battlescribe.h"
#include "scenario/yaml_text.h"

#include <stdio.h>
#include <stdlib.h>

static void play_class(Arena *arena, const char *yaml, const Node *class) {
    Node name = {NODE_TEXT, "class", class->key, .setting = &(Setting){.type = SETTING_TEXT}};
    char *model = write_yaml(&(Node){NODE_MAP, .first = &name}, true);
    const char *whole =
        arena_format(arena, "%ssides:\n  a: {models: {one: %s}}\n  b: {models: {one: %s}}\n", yaml,
                     model, model);
    free(model);
    DaybreakError error = {0};
    DaybreakScenario *scenario = daybreak_scenario_parse(whole, "imported", NULL, &error);
    require(scenario, "The import does not load: %s", error.message);
    require_properties(scenario);
    daybreak_scenario_free(scenario);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = fopen("input.cat", "wb");
    require(file && fwrite(data, 1, size, file) == size && !fclose(file), "Cannot write here.");
    Arena arena = {0};
    Problems problems = {&arena};
    DaybreakError error = {0};
    const char *notes = NULL;
    const Node *root = read_battlescribe((const char *[]){"input.cat", NULL}, &notes, &problems);
    if (no_mistakes(&problems, &error)) {
        require_plain_text(notes);
        char *yaml = write_yaml(root, false);
        FOR_EACH_CHILD (class, node_at(root, "classes"))
            play_class(&arena, yaml, class);
        free(yaml);
    } else {
        require_refusal(&error);
    }
    arena_free(&arena);
    return 0;
}
