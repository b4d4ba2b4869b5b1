// A game's table of settings and its facts, as a tree of JSON.
#include "api/answer.h"
#include "daybreak/editing.h"
#include "games/game.h"

typedef struct {
    Arena *arena;
    const Setting *moments[MAX_FIELDS];
    int moment_count;
} Form;

static bool is_moment(const Form *form, const Setting *setting) {
    for (int i = 0; i < form->moment_count; i++)
        if (form->moments[i] == setting)
            return true;
    return false;
}

static const char *role_of(const Form *form, const Setting *setting, const Setting *parent) {
    if (is_moment(form, parent))
        return is_condition(setting) ? "condition" : "verb";
    return is_moment(form, setting) ? "moment" : NULL;
}

static json_t *setting_json(const Form *form, const Setting *setting, const Setting *parent) {
    static const char *const types[] = {
        [SETTING_GROUP] = "group",     [SETTING_NAMED] = "named",   [SETTING_INTEGER] = "integer",
        [SETTING_BOOLEAN] = "boolean", [SETTING_CHANCE] = "chance", [SETTING_CHOICE] = "choice",
        [SETTING_NAME] = "name",       [SETTING_TEXT] = "text"};
    json_t *json = json_pack(
        "{ss ss ss ss* ss* ss* ss* so* so* so*}", "key", setting->key ? setting->key : "", "type",
        types[setting->type], "range", setting_range(form->arena, setting), "help", setting->help,
        "default", setting->fallback, "refers_to", setting->refers_to, "role",
        role_of(form, setting, parent), "list_of",
        setting->list_of ? json_integer(setting->list_of) : NULL, "repeats",
        setting->repeats ? json_true() : NULL, "required", setting->required ? json_true() : NULL);
    if (setting->type == SETTING_INTEGER || setting->type == SETTING_NAMED) {
        json_object_set_new(json, "low", json_integer(setting->low));
        json_object_set_new(json, "high", json_integer(setting->high));
    }
    if (setting->choices) {
        json_t *choices = json_array();
        for (const char *const *choice = setting->choices; *choice; choice++)
            json_array_append_new(choices, json_string(*choice));
        json_object_set_new(json, "choices", choices);
    }
    if (setting->fields) {
        const Setting *fields[MAX_FIELDS];
        json_t *list = json_array();
        for (int count = setting_fields(setting, fields), i = 0; i < count; i++)
            json_array_append_new(list, setting_json(form, fields[i], setting));
        json_object_set_new(json, "fields", list);
    }
    return json;
}

static json_t *fact_json(const Fact *fact) {
    return json_pack("{ss ss ss* so*}", "name", fact->name, "about", fact->about, "refers_to",
                     fact->refers_to, "most", fact->most ? json_integer(fact->most) : NULL);
}

static json_t *facts_json(const Vocabulary *vocabulary) {
    json_t *facts = json_array();
    if (!vocabulary)
        return facts;
    for (const Fact *fact = vocabulary->facts; fact->name; fact++)
        json_array_append_new(facts, fact_json(fact));
    json_array_append_new(facts, fact_json(&(Fact){"has", "It has this attribute.", "attributes"}));
    return facts;
}

char *daybreak_form(const char *name, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Problems problems = {.arena = &arena};
    const Game *game = find_game(name, (Origin){.file = "daybreak"}, &problems);
    if (!no_mistakes(&problems, error))
        return NULL;
    Form form = {&arena};
    if (game->vocabulary)
        form.moment_count = list_moments(game->vocabulary, form.moments);
    begin_json();
    json_t *json = json_pack("{so s[ss]}", "facts", facts_json(game->vocabulary), "bands",
                             game->bands[0], game->bands[1]);
    RELEASE_AT_END(release_json, json);
    json_object_set_new(json, "settings", setting_json(&form, &game->settings, NULL));
    return end_json(json_incref(json));
}
