#include "study/tree.h"

#include "base/error.h"
#include "base/text.h"
#include "scenario/yaml_text.h"

#include <stdlib.h>
#include <string.h>

Band band_of(Arena *arena, const DaybreakScenario *scenario, int side) {
    const Node *root = scenario->settings;
    const char *path = scenario->game->bands[side], *dot = strrchr(path, '.');
    if (!dot)
        return (Band){path,
                      path,
                      node_at(root, path),
                      field_of(root->setting, path),
                      path,
                      node_at(root, path)};
    const char *above = arena_format(arena, "%.*s", (int)(dot - path), path), *key = dot + 1;
    bool is_seated = dot[-1] == '*';
    if (is_seated) {
        const char *sides = arena_format(arena, "%.*s", (int)(dot - path) - 2, path);
        above = path_below(arena, sides, node_nth(node_at(root, sides), side)->key);
    }
    const Node *owner = node_at(root, above);
    return (Band){path_below(arena, above, key),
                  key,
                  node_at(owner, key),
                  field_of(owner->setting, key),
                  above,
                  owner,
                  is_seated};
}

const char *path_below(Arena *arena, const char *path, const char *key) {
    char *below = arena_format(arena, "%s%s%s", path, *path ? "." : "", key);
    char *end = below + strlen(below) - strlen(key);
    for (; *key; key++)
        if (*key != '.')
            *end++ = *key;
    *end = '\0';
    return below;
}

const char *change_text(Arena *arena, const char *path, const char *value) {
    const char *dot = strrchr(path, '.');
    if (!dot || !strchr(path, '='))
        return arena_format(arena, "%s=%s", path, value);
    return change_text(arena, arena_format(arena, "%.*s", (int)(dot - path), path),
                       arena_format(arena, "{%s: %s}", name_text(arena, dot + 1), value));
}

const Node *find_node(const Node *root, const char *path) {
    if (!*path)
        return root;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const Node *found = NULL;
    for (int end = 1; root && !found && path[end - 1]; end++)
        if (!path[end] || (path[end] == '.' && path[end - 1] != '.'))
            found = find_node(node_entry(root, arena_format(&arena, "%.*s", end, path)),
                              path + end + (path[end] == '.'));
    return found;
}

const Setting *field_of(const Setting *group, const char *key) {
    const Setting *fields[MAX_FIELDS];
    int count = group && group->type == SETTING_GROUP ? setting_fields(group, fields) : 0;
    for (int i = 0; i < count; i++)
        if (same_name(fields[i]->key, key))
            return fields[i];
    return NULL;
}

static const char *yaml_in(Arena *arena, const Node *node, bool one_line) {
    char *yaml = write_yaml(node, one_line);
    RELEASE_AT_END(free, yaml);
    return arena_copy(arena, yaml);
}

const char *value_text(Arena *arena, const Node *node) {
    return node ? yaml_in(arena, node, true) : "null";
}

// It is written inside a list, where more characters need quotes than anywhere else.
const char *name_text(Arena *arena, const char *name) {
    static const Setting any_name = {.type = SETTING_NAME};
    Node item = {NODE_TEXT, .text = name, .setting = &any_name};
    const char *list = value_text(arena, &(Node){NODE_LIST, .first = &item});
    return arena_format(arena, "%.*s", (int)strlen(list) - 2, list + 1);
}

bool names_attributes(const Setting *setting) {
    return setting->type == SETTING_NAME && setting->refers_to &&
           !strcmp(setting->refers_to, "attributes");
}

static const char **names_where(Arena *arena, const Node *root, const Setting *setting,
                                bool (*is_wanted)(const Setting *setting, const Node *entry)) {
    Texts names = {with_room(arena, NULL, 0, sizeof *names.at)};
    for (int i = 0; setting->choices && setting->choices[i]; i++)
        add_text(arena, &names, setting->choices[i]);
    FOR_EACH_CHILD (entry, setting->refers_to ? node_at(root, setting->refers_to) : NULL)
        if (!is_wanted || is_wanted(setting, entry))
            add_text(arena, &names, entry->key);
    return names.at;
}

const char **names_for(Arena *arena, const Node *root, const Setting *setting) {
    return names_where(arena, root, setting, NULL);
}

const char **names_to_try(Arena *arena, const DaybreakScenario *scenario, const Setting *setting) {
    const Vocabulary *vocabulary = scenario->game->vocabulary;
    return names_where(arena, scenario->settings, setting,
                       vocabulary && names_attributes(setting) ? vocabulary->is_worth_trying
                                                               : NULL);
}

static DaybreakScenario *change(const DaybreakScenario *scenario, const char *const *changes,
                                DaybreakError *error) {
    DaybreakError own = {0};
    DaybreakScenario *changed = daybreak_scenario_set(scenario, changes, &own);
    if (own.status == DAYBREAK_FAILED)
        out_of_memory();
    if (!changed)
        fail(error, own.status, "%s", own.message);
    daybreak_error_clear(&own);
    return changed;
}

DaybreakScenario *try_changes(const DaybreakScenario *scenario, const char *const *changes) {
    return change(scenario, changes, NULL);
}

void release_variant(void *scenario) {
    daybreak_scenario_free(scenario);
}

bool is_sound(const DaybreakScenario *scenario, const char *const *changes, DaybreakError *error) {
    DaybreakScenario *changed = change(scenario, changes, error);
    bool was_made = changed != NULL;
    daybreak_scenario_free(changed);
    return was_made;
}

static bool still_removes(const Node *null, const Node *checked) {
    for (const Node *removed = checked->removed; removed; removed = removed->next)
        if (same_name(removed->key, null->key))
            return true;
    return checked->setting && checked->setting->type == SETTING_GROUP;
}

// Drops the nulls whose entries came from files that are now merged away, and tells the YAML
// writer which values are names.
static void tidy(Node *written, const Node *checked) {
    if (!checked)
        return;
    written->setting = checked->setting;
    int index = 0;
    for (Node **slot = &written->first; *slot; index++) {
        Node *child = *slot;
        if (child->key && child->kind == NODE_NULL && !still_removes(child, checked)) {
            *slot = child->next;
            continue;
        }
        tidy(child, child->key ? node_entry(checked, child->key) : node_nth(checked, index));
        slot = &child->next;
    }
}

const char *scenario_as_written(Arena *arena, const DaybreakScenario *scenario) {
    Node *written = node_clone(arena, scenario->written);
    tidy(written, scenario->settings);
    return yaml_in(arena, written, false);
}
