#include "report/scenario_json.h"

#include "base/text.h"
#include "games/game.h"

// One game's part of the schema.
typedef struct {
    const Game *game;
    json_t *definitions; // of all games
} Schema;

static json_t *schema_of(const Schema *schema, const Setting *setting);

// A choice such as "3" is also the number 3 to a YAML reader.
static json_t *choices_of(const Setting *setting) {
    json_t *choices = json_array();
    for (int i = 0; i < setting_choice_count(setting); i++) {
        double number;
        json_array_append_new(choices, json_string(setting->choices[i]));
        if (parse_number(setting->choices[i], &number))
            json_array_append_new(choices, json_real(number));
    }
    return choices;
}

// Other text may be right too, so these are only offered.
static json_t *examples_of(const Schema *schema, const Setting *setting) {
    json_t *examples = choices_of(setting);
    const Vocabulary *vocabulary = schema->game->vocabulary;
    if (vocabulary && (same_name(setting->key, "if") || same_name(setting->key, "unless")))
        for (const Fact *fact = vocabulary->facts; fact->name; fact++)
            if (!fact->refers_to && !fact->most)
                json_array_append_new(examples, json_string(fact->name));
    return examples;
}

static json_t *properties_of(const Schema *schema, const Setting *group) {
    const Setting *fields[MAX_FIELDS];
    json_t *properties = json_object();
    for (int count = setting_fields(group, fields), i = 0; i < count; i++)
        json_object_set_new(properties, fields[i]->key, schema_of(schema, fields[i]));
    return properties;
}

static json_t *schema_of_one(const Schema *schema, const Setting *setting) {
    switch (setting->type) {
    case SETTING_GROUP:
        return json_pack("{ss so sb}", "type", "object", "properties",
                         properties_of(schema, setting), "additionalProperties", false);
    case SETTING_NAMED:
        return json_pack("{ss so}", "type", "object", "additionalProperties",
                         schema_of(schema, setting->fields));
    case SETTING_INTEGER:
        return json_pack("{ss si si}", "type", "integer", "minimum", setting->low, "maximum",
                         setting->high);
    case SETTING_BOOLEAN:
        return json_pack("{ss}", "type", "boolean");
    case SETTING_CHANCE:
        return json_pack("{s[ss] si si}", "type", "boolean", "number", "minimum", 0, "maximum", 1);
    case SETTING_CHOICE:
        return json_pack("{so}", "enum", choices_of(setting));
    default:
        return json_pack("{s[ss] so}", "type", "string", "number", "examples",
                         examples_of(schema, setting));
    }
}

// Takes a part that is used in many places, and gives a reference to its one copy.
static json_t *shared(const Schema *schema, const Setting *setting, json_t *part) {
    char name[200], pointer[220];
    json_t *known;
    int number = 0;
    do {
        snprintf(name, sizeof name, "%s.%s.%d", schema->game->name, setting->key, ++number);
        known = json_object_get(schema->definitions, name);
    } while (known && !json_equal(known, part));
    json_object_set_new(schema->definitions, name, part);
    snprintf(pointer, sizeof pointer, "#/definitions/%s", name);
    return json_pack("{ss}", "$ref", pointer);
}

// Anything may be null, to remove it, and a list may be one value.
static json_t *schema_of(const Schema *schema, const Setting *setting) {
    json_t *one = schema_of_one(schema, setting);
    if (setting->list_of)
        one = shared(schema, setting, one);
    json_t *forms = json_pack("[o {ss}]", one, "type", "null");
    if (setting->list_of)
        json_array_append_new(forms, json_pack("{ss sO si}", "type", "array", "items", one,
                                               "maxItems", setting->list_of));
    return json_pack("{so ss*}", "anyOf", forms, "description", setting->help);
}

json_t *scenario_schema(void) {
    json_t *names = json_array(), *cases = json_array(), *definitions = json_object();
    for (const Game *const *game = games; *game; game++) {
        json_t *settings = schema_of_one(&(Schema){*game, definitions}, &(*game)->settings);
        json_object_set_new(json_object_get(settings, "properties"), "extends", json_true());
        json_array_append_new(names, json_string((*game)->name));
        json_array_append_new(cases, json_pack("{s{s{s{ss}} s[s]} so}", "if", "properties", "game",
                                               "const", (*game)->name, "required", "game", "then",
                                               settings));
    }
    return json_pack("{ss ss ss s{s{so} s{s[ss] ss}} so so}", "$schema",
                     "http://json-schema.org/draft-07/schema#", "title", "Daybreak scenario",
                     "type", "object", "properties", "game", "enum", names, "extends", "type",
                     "string", "array", "description",
                     "A file or a stock scenario to start from, or several.", "allOf", cases,
                     "definitions", definitions);
}

json_t *settings_json(const Node *node) {
    if (node->removes_stock)
        return json_null();
    if (node->kind != NODE_TEXT) {
        json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
        FOR_EACH_CHILD (child, node)
            if (node->kind == NODE_MAP)
                json_object_set_new(json, child->key, settings_json(child));
            else
                json_array_append_new(json, settings_json(child));
        for (const Node *removed = node->removed; removed; removed = removed->next)
            json_object_set_new(json, removed->key, json_null());
        return json;
    }
    SettingType type = node->setting->type;
    if (type == SETTING_INTEGER)
        return json_integer(node->number);
    if (type == SETTING_CHANCE && node->number % CERTAIN)
        return json_real((double)node->number / CERTAIN);
    return type == SETTING_BOOLEAN || type == SETTING_CHANCE ? json_boolean(node->number)
                                                             : json_string(node->text);
}

// Adds {"path", "range", "default", "help"} for each setting at or below this one.
static void list_settings(Arena *arena, json_t *list, const Setting *setting, const char *path) {
    if (setting->help)
        json_array_append_new(list, json_pack("{ss ss ss? ss}", "path", path, "range",
                                              setting_range(arena, setting), "default",
                                              setting->fallback, "help", setting->help));
    const Setting *fields[MAX_FIELDS];
    int count = setting->fields ? setting_fields(setting, fields) : 0;
    for (int i = 0; i < count; i++)
        list_settings(arena, list, fields[i],
                      arena_format(arena, "%s%s%s", path, *path ? "." : "", fields[i]->key));
}

json_t *settings_list(const Game *game) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    json_t *list = json_array();
    RELEASE_IF_OUT_OF_MEMORY(release_json, list);
    list_settings(&arena, list, &game->settings, "");
    return list;
}
