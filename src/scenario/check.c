// Walks a scenario and its settings table together.
#include "base/text.h"
#include "scenario/bounds.h"
#include "scenario/setting.h"
#include "scenario/yaml_text.h"

#include <string.h>

typedef struct {
    Problems *problems;
    Arena *arena;
    const Node *given_root;
} Checker;

static Node *check(Checker *checker, const Setting *setting, const Node *given, const char *path);

static const char *path_to(Checker *checker, const char *path, const char *key) {
    if (!*path)
        return key;
    char *longer = arena_alloc(checker->arena, strlen(path) + strlen(key) + 2);
    stpcpy(stpcpy(stpcpy(longer, path), "."), key); // printf here would be a tenth of a load
    return longer;
}

static Node *checked_like(Checker *checker, const Setting *setting, const Node *given) {
    Node *node = arena_alloc(checker->arena, sizeof *node);
    *node = *given;
    node->first = node->next = NULL;
    node->setting = setting;
    return node;
}

static void keep_removal(Checker *checker, Node *map, const Node *null) {
    if (!null->removes_stock)
        return;
    Node **end = &map->removed;
    while (*end)
        end = &(*end)->next;
    *end = checked_like(checker, NULL, null);
}

// The names in a map that are not removed, followed by `choices`. Returns how many of the first.
static int live_names(const Node *map, const char *const *choices, const char **names, int *all) {
    int count = 0;
    FOR_EACH_CHILD (entry, map)
        if (entry->key && entry->kind != NODE_NULL && count < MAX_ENTRIES)
            names[count++] = entry->key;
    for (*all = count; choices && *choices; choices++)
        names[(*all)++] = *choices;
    return count;
}

// Looks a name up in the map that the setting refers to, and gives it that map's spelling.
static bool resolve(Checker *checker, const Setting *setting, const char **name, int *index,
                    const Node *node, const char *path) {
    const char *names[MAX_ENTRIES + MAX_FIELDS];
    int all;
    const Node *map = node_at(checker->given_root, setting->refers_to);
    int entries = live_names(map, setting->choices, names, &all);
    int found = find_name(*name, names, all);
    if (found >= 0) {
        *name = names[found];
        *index = found < entries ? found : -1;
        return true;
    }
    const Node *removed = node_entry(map, *name);
    if (removed && node->author == BY_RULEBOOK)
        mistake(checker->problems, removed->key_at,
                "'%s' is removed, but %s still names it. "
                "Change that too.",
                *name, path);
    else if (node->author != BY_SUGGESTION)
        mistake(checker->problems, name == &node->key ? node->key_at : node->at,
                "%s: '%s' is not in %s. %s%s", path, printable(checker->arena, *name, 80),
                setting->refers_to, typing_advice(*name),
                suggestion(checker->problems, *name, names, all));
    return false;
}

// Whether a setting that is not given stays absent.
static bool is_left_out(const Setting *field) {
    bool is_map = field->type == SETTING_GROUP || field->type == SETTING_NAMED;
    return !field->fallback && !field->required && (!is_map || field->optional || field->list_of);
}

static Node *check_absent(Checker *checker, const Setting *field, const Node *group,
                          const char *path) {
    if (field->fallback) {
        Node *fallback = field->list_of ? read_yaml(field->fallback, strlen(field->fallback),
                                                    "default", true, checker->problems)
                                        : node_new(checker->arena, NODE_TEXT, NULL, group->key_at);
        fallback->text = field->list_of ? NULL : field->fallback;
        node_set_author(fallback, BY_SUGGESTION);
        return check(checker, field, fallback, path);
    }
    if (field->required) {
        mistake(checker->problems, group->key_at, "%s is missing (%s). %s", path,
                setting_range(checker->arena, field), field->help);
        return NULL;
    }
    if (is_left_out(field))
        return NULL;
    return check(checker, field, node_new(checker->arena, NODE_MAP, NULL, group->key_at), path);
}

static void report_unknown_key(Checker *checker, const Setting *group, const Node *child,
                               const char *const *keys, int count, const char *path) {
    const char *key = printable(checker->arena, child->key, 80),
               *advice = typing_advice(child->key);
    if (!group->key_noun) {
        mistake(checker->problems, child->key_at, "unknown key '%s'%s%s. %s%s", key,
                *path ? " in " : "", path, advice,
                suggestion(checker->problems, child->key, keys, count));
        return;
    }
    const char *all = keys[0];
    for (int i = 1; i < count && checker->problems->shown < MAX_PROBLEMS_SHOWN; i++)
        all = arena_format(checker->arena, "%s, %s", all, keys[i]);
    mistake(checker->problems, child->key_at, "%s: '%s' is not a %s. %s%sChoose from: %s.", path,
            key, group->key_noun, advice, near_miss(checker->problems, child->key, keys, count),
            all);
}

static Node *check_group(Checker *checker, const Setting *setting, const Node *given,
                         const char *path) {
    const Setting *fields[MAX_FIELDS];
    const char *keys[MAX_FIELDS];
    bool misspelt[MAX_FIELDS] = {false};
    int count = setting_fields(setting, fields);
    for (int i = 0; i < count; i++)
        keys[i] = fields[i]->key;
    FOR_EACH_CHILD (child, given) {
        if (find_name(child->key, keys, count) >= 0)
            continue;
        report_unknown_key(checker, setting, child, keys, count, path);
        for (int i = 0; i < count && checker->problems->shown < MAX_PROBLEMS_SHOWN; i++)
            misspelt[i] |= name_distance(child->key, keys[i]) <= 2;
    }
    Node *group = checked_like(checker, setting, given);
    for (int i = 0; i < count; i++) {
        const Node *child = node_entry(given, keys[i]);
        if (!child && is_left_out(fields[i]))
            continue;
        const char *below = path_to(checker, path, keys[i]);
        Node *node = NULL;
        if (child && child->kind != NODE_NULL)
            node = check(checker, fields[i], child, below);
        else if (!misspelt[i])
            node = check_absent(checker, fields[i], given, below);
        bool is_removed = child && child->kind == NODE_NULL;
        if (node) {
            node->key = keys[i];
            node->removes_stock = is_removed && child->removes_stock && node->kind == NODE_MAP;
            node_append(group, node);
        } else if (is_removed) {
            keep_removal(checker, group, child);
        }
    }
    return group;
}

static bool is_good_name(Checker *checker, const Node *entry) {
    const char *name = entry->key, *advice = typing_advice(name);
    if (same_name(name, ""))
        advice = "It needs a letter or a digit.";
    else if (strcmp(name, printable(checker->arena, name, MAX_NAME_LENGTH)) != 0)
        advice = arena_format(checker->arena, "Keep it to one line of at most %d characters.",
                              MAX_NAME_LENGTH);
    if (*advice)
        mistake(checker->problems, entry->key_at, "'%s' cannot be a name. %s",
                printable(checker->arena, name, 80), advice);
    return !*advice;
}

static bool is_near(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (name_distance(names[i], name) == 1)
            return true;
    return false;
}

// A slip in a name would quietly add an entry where the user meant to change or remove one. So a
// new entry must be described in full if it comes from an option or nearly matches an old name.
static bool is_misspelt(Checker *checker, const Setting *setting, const Node *map,
                        const Node *entry, const char *path) {
    const char *names[MAX_ENTRIES], *lacking = NULL;
    int count = 0;
    FOR_EACH_CHILD (other, map)
        if (!other->added && other != entry && other->kind != NODE_NULL && count < MAX_ENTRIES)
            names[count++] = other->key;
    const Setting *fields[MAX_FIELDS];
    int field_count =
        setting->fields->type == SETTING_GROUP ? setting_fields(setting->fields, fields) : 0;
    for (int i = field_count - 1; i >= 0; i--) {
        const Node *field = node_at(entry, fields[i]->key);
        if (fields[i]->required && (!field || field->author != BY_USER))
            lacking = fields[i]->key;
    }
    const char *other_fix = "";
    if (entry->kind != NODE_NULL && count >= setting->high)
        other_fix = " There is no room for another.";
    else if (entry->kind == NODE_MAP && lacking &&
             (!entry->key_at.line || is_near(entry->key, names, count)))
        other_fix = arena_format(checker->arena, " To add it, give its %s too.", lacking);
    else if (entry->kind != NODE_NULL)
        return false;
    mistake(checker->problems, entry->key_at, "%s has no '%s'. %s%s", path,
            printable(checker->arena, entry->key, 80),
            suggestion(checker->problems, entry->key, names, count), other_fix);
    return true;
}

static Node *check_named(Checker *checker, const Setting *setting, const Node *given,
                         const char *path) {
    Node *map = checked_like(checker, setting, given);
    int count = 0;
    FOR_EACH_CHILD (entry, given) {
        Node *named = checked_like(checker, NULL, entry);
        if (entry->kind == NODE_NULL && entry->removes) {
            keep_removal(checker, map, entry);
            continue;
        }
        if (setting->refers_to
                ? !resolve(checker, setting, &named->key, &named->number, named, path)
                : (entry->added || entry->kind == NODE_NULL) &&
                      is_misspelt(checker, setting, given, entry, path))
            continue;
        if (entry->kind == NODE_NULL)
            continue;
        if (++count > setting->high)
            break;
        if (!is_good_name(checker, entry))
            continue;
        Node *node = check(checker, setting->fields, entry, path_to(checker, path, named->key));
        if (node) {
            node->key = named->key;
            node_append(map, node);
        }
    }
    if (count < setting->low || count > setting->high)
        mistake(checker->problems, given->key_at, "%s has too %s entries. It takes %s.%s", path,
                count < setting->low ? "few" : "many", setting_range(checker->arena, setting),
                count ? "" : " List them, or start from a stock scenario with 'extends'.");
    return map;
}

static Node *check_one(Checker *checker, const Setting *setting, const Node *given,
                       const char *path) {
    static const char *const kinds[] = {"null", "a single value", "a list", "keys and values"};
    bool is_map = setting->type == SETTING_GROUP || setting->type == SETTING_NAMED;
    if (given->kind != (is_map ? NODE_MAP : NODE_TEXT)) {
        mistake(checker->problems, given->at, "%s cannot be %s. It takes %s%s.", path,
                kinds[given->kind], setting_range(checker->arena, setting),
                is_map ? arena_format(checker->arena, ", as in {%s: ...}",
                                      setting->fields->key ? setting->fields->key : "key")
                       : "");
        return NULL;
    }
    if (is_map)
        return (setting->type == SETTING_GROUP ? check_group : check_named)(checker, setting, given,
                                                                            path);
    Node *node = checked_like(checker, setting, given);
    bool fits = setting->type == SETTING_NAME
                    ? resolve(checker, setting, &node->text, &node->number, node, path)
                    : check_value(node, path, checker->problems);
    return fits ? node : NULL;
}

// A single value where a list belongs is a list of one. Groups in a list have their positions as
// keys, from 1, so that each of their values has a path.
static Node *check_list(Checker *checker, const Setting *setting, const Node *given,
                        const char *path) {
    Node *list = checked_like(checker, setting, given);
    list->kind = NODE_LIST;
    list->text = NULL;
    bool is_list = given->kind == NODE_LIST;
    for (const Node *item = is_list ? given->first : given; item;
         item = is_list ? item->next : NULL) {
        if (node_count(list) == setting->list_of) {
            mistake(checker->problems, item->at, "%s takes at most %d.", path, setting->list_of);
            break;
        }
        const char *position = setting->type == SETTING_GROUP && is_list
                                   ? arena_format(checker->arena, "%d", node_count(list) + 1)
                                   : NULL;
        Node *node =
            check_one(checker, setting, item, position ? path_to(checker, path, position) : path);
        if (!node)
            continue;
        FOR_EACH_CHILD (earlier, list)
            if (!setting->repeats && node->text && !strcmp(earlier->text, node->text))
                mistake(checker->problems, item->at, "%s has '%s' twice. Keep one.", path,
                        node->text);
        node->key = position;
        node_append(list, node);
    }
    return list;
}

static Node *check(Checker *checker, const Setting *setting, const Node *given, const char *path) {
    if (given->items_hidden) {
        mistake(checker->problems, given->at, "%s has %d entries. Say which, as in %s.1.%s.", path,
                given->items_hidden, path, given->first->key);
        return NULL;
    }
    bool is_lone_group = setting->type == SETTING_GROUP && given->kind == NODE_MAP;
    return (setting->list_of && !is_lone_group ? check_list : check_one)(checker, setting, given,
                                                                         path);
}

Node *check_settings(const Setting *root, const Node *given, Problems *problems) {
    Checker checker = {problems, problems->arena, given};
    return check_group(&checker, root, given, "");
}
