#include "properties/random_change.h"

#include "base/text.h"
#include "study/tree.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Node *root;
    const Vocabulary *vocabulary;
    gsl_rng *rng;
} Chooser;

static int below(const Chooser *chooser, int count) {
    return (int)gsl_rng_uniform_int(chooser->rng, (unsigned long)count);
}

static int between(const Chooser *chooser, int low, int high) {
    int way = below(chooser, 5);
    return way == 0 ? low : way == 1 ? high : low + below(chooser, high - low + 1);
}

// For a new entry. Most would be awkward in YAML, HDF5, HTML or CSV, or are a name of the
// program's.
static const char *fresh_name(const Chooser *chooser) {
    static const char *const names[] = {"a/b",  "<b>&",  "x,\"y\"", "Zoë 狼", "=1+1",
                                        "%s%n", "no",    "Sgt. X",  "draw",   "outcome",
                                        "left", "turns", "*",       "7"};
    int index = below(chooser, 2 * COUNT_OF(names));
    return index < COUNT_OF(names) ? names[index]
                                   : arena_format(chooser->arena, "new%d", below(chooser, 1000));
}

static const char *known_name(const Chooser *chooser, const Setting *setting) {
    const char **names = names_for(chooser->arena, chooser->root, setting);
    int count = 0;
    while (names[count])
        count++;
    return count ? names[below(chooser, count)] : fresh_name(chooser);
}

static const char *random_value(const Chooser *chooser, const Setting *setting);

// Adds "KEY: VALUE", or a bare value if `key` is NULL, unless that key or value is there already.
static void add_item(Arena *arena, Texts *items, Texts *seen, const char *key, const char *value) {
    if (seen && find_name(key ? key : value, seen->at, seen->count) >= 0)
        return;
    if (seen)
        add_text(arena, seen, key ? key : value);
    add_text(arena, items,
             key ? arena_format(arena, "%s: %s", name_text(arena, key), value) : value);
}

static const char *random_group(const Chooser *chooser, const Setting *group) {
    Arena *arena = chooser->arena;
    const Setting *fields[MAX_FIELDS];
    Texts items = {0};
    for (int i = 0, count = setting_fields(group, fields); i < count; i++)
        if (fields[i]->required || !below(chooser, 4))
            add_item(arena, &items, NULL, fields[i]->key, random_value(chooser, fields[i]));
    return arena_format(arena, "{%s}", join_texts(arena, items, ", "));
}

// New entries for a map: one, or as many as there is room for. Half are like those it has.
static const char *random_entries(const Chooser *chooser, const Setting *setting, const Node *map) {
    Arena *arena = chooser->arena;
    Texts items = {0}, keys = {0};
    int count = node_count(map), room = setting->high - count;
    for (int left = below(chooser, 3) || room > 32 ? 1 : room; left > 0; left--)
        add_item(arena, &items, &keys,
                 setting->refers_to ? known_name(chooser, setting) : fresh_name(chooser),
                 count && below(chooser, 2)
                     ? value_text(arena, node_nth(map, below(chooser, count)))
                     : random_value(chooser, setting->fields));
    return arena_format(arena, "{%s}", join_texts(arena, items, ", "));
}

static const char *any_name_in(const Chooser *chooser, const char *path) {
    return known_name(chooser, &(Setting){.type = SETTING_NAME, .refers_to = path});
}

static const char *random_fact(const Chooser *chooser) {
    static const Fact has = {"has", .refers_to = "attributes"};
    Arena *arena = chooser->arena;
    const char *whose = below(chooser, 3) ? "" : "other.";
    const Fact *facts = chooser->vocabulary->facts;
    int count = 0;
    while (facts[count].name)
        count++;
    const Fact *fact = below(chooser, 6) ? &facts[below(chooser, count)] : &has;
    const char *argument = fact->refers_to ? any_name_in(chooser, fact->refers_to)
                           : fact->most ? arena_format(arena, "%d", between(chooser, 1, fact->most))
                                        : "";
    return arena_format(arena, "%s%s%s%s", whose, fact->name, *argument ? "." : "", argument);
}

// The texts in an effect have a grammar of their own.
static const char *random_text(const Chooser *chooser, const Setting *setting) {
    if (!strcmp(setting->key, "on_a"))
        return arena_format(chooser->arena, below(chooser, 2) ? "%d+" : "1-%d",
                            between(chooser, 1, 6));
    bool is_fact =
        is_condition(setting) ||
        (!strcmp(setting->key, "ignore") && (!setting_choice_count(setting) || !below(chooser, 4)));
    return is_fact ? random_fact(chooser) : known_name(chooser, setting);
}

static const char *random_single(const Chooser *chooser, const Setting *setting) {
    Arena *arena = chooser->arena;
    switch (setting->type) {
    case SETTING_GROUP:
        return random_group(chooser, setting);
    case SETTING_NAMED:
        return random_entries(chooser, setting, NULL);
    case SETTING_INTEGER:
        return arena_format(arena, "%d", between(chooser, setting->low, setting->high));
    case SETTING_BOOLEAN:
        return below(chooser, 2) ? "true" : "false";
    case SETTING_CHANCE:
        return arena_format(arena, "%d%%", between(chooser, 0, 100));
    case SETTING_TEXT:
        return name_text(arena, random_text(chooser, setting));
    default:
        return name_text(arena, known_name(chooser, setting));
    }
}

static const char *random_value(const Chooser *chooser, const Setting *setting) {
    if (!setting->list_of)
        return random_single(chooser, setting);
    Arena *arena = chooser->arena;
    Texts items = {0}, seen = {0};
    for (int left =
             between(chooser, 0, setting->list_of > 6 && below(chooser, 8) ? 2 : setting->list_of);
         left > 0; left--)
        add_item(arena, &items, setting->repeats ? NULL : &seen, NULL,
                 random_single(chooser, setting));
    return arena_format(arena, "[%s]", join_texts(arena, items, ", "));
}

// `node` is what the scenario has at `path`, or NULL.
static const char *change_below(const Chooser *chooser, const Setting *setting, const Node *node,
                                const char *path) {
    Arena *arena = chooser->arena;
    if (node && !setting->list_of && setting->type == SETTING_GROUP) {
        const Setting *fields[MAX_FIELDS];
        const Setting *field = fields[below(chooser, setting_fields(setting, fields))];
        return change_below(chooser, field, node_entry(node, field->key),
                            path_below(arena, path, field->key));
    }
    if (!node || setting->type != SETTING_NAMED)
        return change_text(arena, path,
                           below(chooser, 12) ? random_value(chooser, setting) : "null");
    if (!node->first || (node_count(node) < setting->high && !below(chooser, 5)))
        return change_text(arena, path, random_entries(chooser, setting, node));
    const Node *entry = node_nth(node, below(chooser, node_count(node)));
    path = path_below(arena, path, entry->key);
    return below(chooser, 10) ? change_below(chooser, setting->fields, entry, path)
                              : change_text(arena, path, "null");
}

// One verb and up to three more keys, for a house rule or for an attribute that may be in play.
static const char *random_effect(const Chooser *chooser) {
    Arena *arena = chooser->arena;
    const Setting *moments[MAX_FIELDS], *keys[MAX_FIELDS];
    const Setting *moment = moments[below(chooser, list_moments(chooser->vocabulary, moments))];
    int count = setting_fields(moment, keys);
    Texts items = {0}, seen = {0};
    for (int left = 1 + below(chooser, 4); left > 0;) {
        const Setting *key = keys[below(chooser, count)];
        bool needs_another = !strcmp(key->key, "within") || !strcmp(key->key, "to");
        if ((!items.count && is_condition(key)) || (needs_another && below(chooser, 4)))
            continue;
        add_item(arena, &items, &seen, key->key, random_single(chooser, key));
        left--;
    }
    const char *owner =
        below(chooser, 2)
            ? path_below(arena, "attributes", any_name_in(chooser, "attributes"))
            : arena_format(arena, "house_rules.rule%d", 111 * (1 + below(chooser, 9)));
    return change_text(arena, path_below(arena, owner, moment->key),
                       arena_format(arena, "{%s}", join_texts(arena, items, ", ")));
}

const char *random_change(Arena *arena, const DaybreakScenario *scenario, gsl_rng *rng) {
    Chooser chooser = {arena, scenario->settings, scenario->game->vocabulary, rng};
    if (chooser.vocabulary && !below(&chooser, 4))
        return random_effect(&chooser);
    if (below(&chooser, 5) >= 2)
        return change_below(&chooser, &scenario->game->settings, scenario->settings, "");
    // The bands matter most, and are a small part of the table.
    Band band = band_of(arena, scenario, below(&chooser, 2));
    return change_below(&chooser, band.owner->setting, band.owner, band.owner_path);
}
