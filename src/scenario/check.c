// Walks a scenario and its settings table together.
#include "scenario/check.h"

#include "base/text.h"
#include "scenario/bounds.h"
#include "scenario/tree_copy.h"
#include "scenario/yaml_text.h"

#include <assert.h>
#include <string.h>

typedef struct {
    Problems *problems;
    Arena *arena;
    Checked *whole;
} Checker;

// The same part of a scenario that was checked earlier. Either may be missing.
typedef struct {
    const Node *given, *checked;
} Earlier;

static const Earlier UNKNOWN = {0};

static Node *check(Checker *checker, const Setting *setting, const Node *given, Earlier earlier,
                   const char *path);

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

// A copy that shares the earlier node's children.
static Node *as_earlier(Checker *checker, Earlier earlier) {
    Node *node = arena_alloc(checker->arena, sizeof *node);
    *node = *earlier.checked;
    node->next = NULL;
    return node;
}

static bool is_unchanged(const Node *given, Earlier earlier) {
    return earlier.checked && earlier.given && same_tree(given, earlier.given);
}

static const Node *map_referred_to(Checker *checker, const Setting *setting) {
    const char **path = checker->whole->referred_to;
    while (*path && *path != setting->refers_to && strcmp(*path, setting->refers_to) != 0)
        path++;
    assert(path + 1 < checker->whole->referred_to + MAX_FIELDS);
    *path = setting->refers_to;
    return node_at(checker->whole->given, *path);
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
    const Node *map = map_referred_to(checker, setting);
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
        return check(checker, field, fallback, UNKNOWN, path);
    }
    if (field->required) {
        mistake(checker->problems, group->key_at, "%s is missing (%s). %s", path,
                setting_range(checker->arena, field), field->help);
        return NULL;
    }
    if (is_left_out(field))
        return NULL;
    return check(checker, field, node_new(checker->arena, NODE_MAP, NULL, group->key_at), UNKNOWN,
                 path);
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

// Whether a field would check as it did earlier. A default is placed at the key of its group.
static bool is_field_unchanged(const Node *group, const Node *child, Earlier group_before,
                               Earlier before) {
    return child ? is_unchanged(child, before)
                 : before.checked && !before.given &&
                       same_origin(group->key_at, group_before.given->key_at);
}

static Node *check_group(Checker *checker, const Setting *setting, const Node *given,
                         Earlier earlier, const char *path) {
    const Setting *fields[MAX_FIELDS];
    const char *keys[MAX_FIELDS];
    const Node *children[MAX_FIELDS];
    bool misspelt[MAX_FIELDS] = {false};
    int count = setting_fields(setting, fields);
    for (int i = 0; i < count; i++) {
        keys[i] = fields[i]->key;
        children[i] = NULL;
    }
    FOR_EACH_CHILD (child, given) {
        int field = find_name(child->key, keys, count);
        if (field >= 0) {
            children[field] = children[field] ? children[field] : child;
            continue;
        }
        report_unknown_key(checker, setting, child, keys, count, path);
        for (int i = 0; i < count && checker->problems->shown < MAX_PROBLEMS_SHOWN; i++)
            misspelt[i] |= name_distance(child->key, keys[i]) <= 2;
    }
    Node *group = checked_like(checker, setting, given), **end = &group->first;
    const Node *next_before = node_first(earlier.checked); // they are in the order of the fields
    for (int i = 0; i < count; i++) {
        const Node *child = children[i];
        Earlier before = UNKNOWN;
        if (next_before && next_before->setting == fields[i]) {
            before = (Earlier){node_entry(earlier.given, keys[i]), next_before};
            next_before = next_before->next;
        }
        bool is_removed = child && child->kind == NODE_NULL, is_absent = !child || is_removed;
        if ((!child && is_left_out(fields[i])) || (is_absent && misspelt[i]))
            continue;
        Node *node =
            !is_removed && is_field_unchanged(given, child, earlier, before)
                ? as_earlier(checker, before)
            : is_absent ? check_absent(checker, fields[i], given, path_to(checker, path, keys[i]))
                        : check(checker, fields[i], child, before, path_to(checker, path, keys[i]));
        if (node) {
            node->key = keys[i];
            node->removes_stock = is_removed && child->removes_stock && node->kind == NODE_MAP;
            *end = node;
            end = &node->next;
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
                         Earlier earlier, const char *path) {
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
        Earlier before = {node_entry(earlier.given, entry->key),
                          node_entry(earlier.checked, entry->key)};
        Node *node = is_unchanged(entry, before)    ? as_earlier(checker, before)
                     : is_good_name(checker, entry) ? check(checker, setting->fields, entry, before,
                                                            path_to(checker, path, named->key))
                                                    : NULL;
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

static Node *check_one(Checker *checker, const Setting *setting, const Node *given, Earlier earlier,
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
    if (!earlier.checked || !earlier.given || earlier.given->kind != NODE_MAP)
        earlier = UNKNOWN;
    if (is_map)
        return (setting->type == SETTING_GROUP ? check_group : check_named)(checker, setting, given,
                                                                            earlier, path);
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
        Node *node = check_one(checker, setting, item, UNKNOWN,
                               position ? path_to(checker, path, position) : path);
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

static Node *check(Checker *checker, const Setting *setting, const Node *given, Earlier earlier,
                   const char *path) {
    if (given->items_hidden) {
        mistake(checker->problems, given->at, "%s has %d entries. Say which, as in %s.1.%s.", path,
                given->items_hidden, path, given->first->key);
        return NULL;
    }
    bool is_lone_group = setting->type == SETTING_GROUP && given->kind == NODE_MAP;
    return setting->list_of && !is_lone_group ? check_list(checker, setting, given, path)
                                              : check_one(checker, setting, given, earlier, path);
}

// Whether every name that was looked up would be found at the same place, and spelt the same.
static bool has_same_names(const Node *given, const Checked *earlier) {
    for (const char *const *path = earlier->referred_to; *path; path++) {
        const Node *now = node_first(node_at(given, *path)),
                   *before = node_first(node_at(earlier->given, *path));
        for (; now && before; now = now->next, before = before->next)
            if ((now->kind == NODE_NULL) != (before->kind == NODE_NULL) ||
                (now->key != before->key &&
                 (!now->key || !before->key || strcmp(now->key, before->key) != 0)))
                return false;
        if (now != before)
            return false;
    }
    return true;
}

void check_changed_settings(const Setting *root, const Node *given, const Checked *earlier,
                            Problems *problems, Checked *checked) {
    *checked = (Checked){given};
    bool is_alike = earlier && earlier->settings->setting == root && has_same_names(given, earlier);
    if (is_alike)
        memcpy(checked->referred_to, earlier->referred_to, sizeof checked->referred_to);
    checked->settings =
        check_group(&(Checker){problems, problems->arena, checked}, root, given,
                    is_alike ? (Earlier){earlier->given, earlier->settings} : UNKNOWN, "");
}

Node *check_settings(const Setting *root, const Node *given, Problems *problems) {
    Checked checked;
    check_changed_settings(root, given, NULL, problems, &checked);
    return checked.settings;
}
