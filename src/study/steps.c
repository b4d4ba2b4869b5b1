#include "study/steps.h"

#include "base/text.h"
#include "effects/written.h"

#include <math.h>

enum { FIRST_SIDE = 1, SECOND_SIDE = 2, CHANCE_STEP = CERTAIN / 4 };

// A weapon, a class or the like, and the sides that have it.
typedef struct {
    const Node *entry;
    int users, deep_users; // the second also roll figures from its lists
} Definition;

typedef struct {
    Arena *arena;
    const DaybreakScenario *scenario;
    bool rulings;
    const char *const *only;
    Band bands[2];
    Definition *definitions;
    int definition_count;
    Steps steps;
} Lister;

static Definition *definition_of(Lister *lister, const Node *entry) {
    for (int i = 0; i < lister->definition_count; i++)
        if (lister->definitions[i].entry == entry)
            return &lister->definitions[i];
    lister->definitions =
        with_room(lister->arena, lister->definitions, lister->definition_count, sizeof(Definition));
    lister->definitions[lister->definition_count] = (Definition){entry};
    return &lister->definitions[lister->definition_count++];
}

static void note_uses(Lister *lister, const Node *node, int side, bool rolls_figures) {
    FOR_EACH_CHILD (child, node)
        note_uses(lister, child, side, rolls_figures);
    if (!node || node->kind != NODE_TEXT || node->setting->type != SETTING_NAME || node->number < 0)
        return;
    const Node *entry =
        node_nth(node_at(lister->scenario->settings, node->setting->refers_to), node->number);
    Definition *definition = definition_of(lister, entry);
    if (definition->users & side)
        return;
    definition->users |= side;
    definition->deep_users |= rolls_figures ? side : 0;
    FOR_EACH_CHILD (child, entry)
        if (rolls_figures || names_attributes(child->setting) || names_attributes(node->setting))
            note_uses(lister, child, side, rolls_figures);
}

static void add_step(Lister *lister, const Node *node, Step step, int users) {
    Arena *arena = lister->arena;
    step.from = step.from ? step.from : value_text(arena, node);
    step.subject = step.subject ? step.subject : step.path;
    step.name =
        step.name ? step.name : arena_format(arena, "%s %s to %s", step.path, step.from, step.to);
    step.expected *= users == FIRST_SIDE ? 1 : users == SECOND_SIDE ? -1 : 0;
    step.changes[0] = change_text(arena, step.path, step.to);
    if (!is_sound(lister->scenario, step.changes, NULL))
        return;
    lister->steps.at = with_room(arena, lister->steps.at, lister->steps.count, sizeof step);
    lister->steps.at[lister->steps.count++] = step;
}

// An attribute or a choice is added to the list, or else taken from it.
static void add_list_step(Lister *lister, const Node *list, const char *path, const char *name,
                          int users) {
    Arena *arena = lister->arena;
    const Node *attribute = node_entry(node_at(lister->scenario->settings, "attributes"), name);
    bool is_drawback = names_attributes(list->setting) && number_at(attribute, "drawback");
    Texts items = {0};
    FOR_EACH_CHILD (item, list)
        if (!same_name(item->text, name))
            add_text(arena, &items, name_text(arena, item->text));
    int direction = items.count == node_count(list) ? 1 : -1;
    if (direction > 0)
        add_text(arena, &items, name_text(arena, name));
    add_step(lister, list,
             (Step){path, .to = arena_format(arena, "[%s]", join_texts(arena, items, ", ")),
                    arena_format(arena, "%s %s %s", path, direction > 0 ? "with" : "without", name),
                    arena_format(arena, "%s: %s", path, name), direction,
                    direction * list->setting->helps * (is_drawback ? -1 : 1)},
             users);
}

// Each that is worth trying, and any other that the list has.
static void add_list_steps(Lister *lister, const Node *list, const char *path, int users) {
    const char **names = names_to_try(lister->arena, lister->scenario, list->setting);
    int count = 0;
    for (; names[count]; count++)
        add_list_step(lister, list, path, names[count], users);
    FOR_EACH_CHILD (item, list)
        if (find_name(item->text, names, count) < 0)
            add_list_step(lister, list, path, item->text, users);
}

static void add_choice_steps(Lister *lister, const Node *node, const char *path) {
    for (int i = 0; node->setting->choices[i]; i++) {
        const char *choice = node->setting->choices[i];
        if (i != node->number)
            add_step(lister, node,
                     (Step){path, .to = choice,
                            .subject = arena_format(lister->arena, "%s: %s", path, choice), 1},
                     0);
    }
}

// A chance that is true or false is switched. One in between moves by a quarter.
static void add_number_steps(Lister *lister, const Node *node, const char *path, int users) {
    SettingType type = node->setting->type;
    bool is_switch =
        type == SETTING_BOOLEAN || (type == SETTING_CHANCE && node->number % CERTAIN == 0);
    for (int direction = -1; direction <= 1; direction += 2) {
        const char *to = arena_format(lister->arena, "%d", node->number + direction);
        if (is_switch && (direction > 0) == (node->number > 0))
            continue;
        if (is_switch)
            to = direction > 0 ? "true" : "false";
        else if (type == SETTING_CHANCE)
            to = arena_format(
                lister->arena, "%.6g",
                fmin(1, fmax(0, (double)(node->number + direction * CHANCE_STEP) / CERTAIN)));
        add_step(lister, node,
                 (Step){path, .to = to, .direction = direction, direction * node->setting->helps},
                 users);
    }
}

static void add_steps_of(Lister *lister, const Node *node, const char *path, int users) {
    const Setting *setting = node->setting;
    bool is_switch = setting->type == SETTING_BOOLEAN || setting->type == SETTING_CHANCE;
    bool takes_any = lister->rulings || lister->only;
    if (setting->list_of) {
        if ((setting->type == SETTING_CHOICE || names_attributes(setting)) && !setting->repeats &&
            (users || takes_any))
            add_list_steps(lister, node, path, users);
    } else if (setting->type == SETTING_CHOICE && takes_any) {
        add_choice_steps(lister, node, path);
    } else if (is_switch ? setting->helps || takes_any
                         : setting->type == SETTING_INTEGER && (setting->helps || lister->only)) {
        add_number_steps(lister, node, path, users);
    }
}

static bool is_named_by_only(const Lister *lister, const Node *node) {
    for (const char *const *only = lister->only; only && *only; only++)
        if (find_node(lister->scenario->settings, *only) == node)
            return true;
    return false;
}

// An effect that works on some faces of a die gets one face more, or one fewer.
static void add_face_steps(Lister *lister, const Node *node, const char *path) {
    int sides = lister->scenario->game->vocabulary->die_sides, lowest, highest;
    if (!read_faces(node->text, sides, &lowest, &highest))
        return;
    for (int direction = -1; direction <= 1; direction += 2) {
        const char *to = highest == sides
                             ? arena_format(lister->arena, "%d+", lowest - direction)
                             : arena_format(lister->arena, "%d-%d", lowest, highest + direction);
        add_step(lister, node, (Step){path, node->text, to, .direction = direction}, 0);
    }
}

// The numbers inside effects. Whom each helps depends on its moment, so none is expected to.
static void walk_effects(Lister *lister, const Node *node, const char *path, bool is_wanted) {
    is_wanted |= is_named_by_only(lister, node);
    FOR_EACH_CHILD (child, node)
        if (child->key)
            walk_effects(lister, child, path_below(lister->arena, path, child->key), is_wanted);
    if (!is_wanted || node->kind != NODE_TEXT)
        return;
    if (node->setting->type == SETTING_INTEGER)
        add_number_steps(lister, node, path, 0);
    else if (same_name(node->key, "on_a"))
        add_face_steps(lister, node, path);
}

// Without --only, the user's own attributes that somebody has, and every house rule.
static void walk_rules(Lister *lister, const Node *map, bool is_wanted) {
    bool are_house_rules = same_name(map->key, "house_rules");
    is_wanted |= is_named_by_only(lister, map);
    FOR_EACH_CHILD (rule, map) {
        const char *path = path_below(lister->arena, map->key, rule->key);
        if (are_house_rules && (is_wanted || is_named_by_only(lister, rule)))
            add_step(lister, rule,
                     (Step){path, .to = "null", arena_format(lister->arena, "without %s", path),
                            .direction = -1},
                     0);
        if (lister->only || are_house_rules ||
            (!is_printed(rule) && definition_of(lister, rule)->users))
            walk_effects(lister, rule, path, is_wanted);
    }
}

// `users` are the sides that this node belongs to, and `deep_users` those that its maps belong to.
static void walk(Lister *lister, const Node *node, const char *path, int users, int deep_users,
                 bool is_wanted) {
    const Node *root = lister->scenario->settings;
    is_wanted |= is_named_by_only(lister, node);
    for (int side = 0; side < 2; side++)
        if (node == lister->bands[side].owner)
            users = deep_users = 1 << side;
    if (node->kind != NODE_MAP) {
        if (is_wanted)
            add_steps_of(lister, node, path, users);
        return;
    }
    FOR_EACH_CHILD (child, node) {
        const char *below = path_below(lister->arena, path, child->key);
        bool is_side = child == lister->bands[0].owner || child == lister->bands[1].owner;
        if (node == root && same_name(child->key, "rulings") != lister->rulings &&
            (lister->rulings || !lister->only))
            continue;
        if (node == root &&
            (same_name(child->key, "attributes") || same_name(child->key, "house_rules"))) {
            walk_rules(lister, child, is_wanted);
        } else if (child->kind != NODE_MAP || is_side ||
                   (!users && node->setting->type != SETTING_NAMED)) {
            walk(lister, child, below, users, deep_users, is_wanted);
        } else if (deep_users) {
            walk(lister, child, below, deep_users, deep_users, is_wanted);
        } else if (!users) {
            Definition used = *definition_of(lister, child);
            if (used.users || lister->only)
                walk(lister, child, below, used.users, used.deep_users, is_wanted);
        }
    }
}

Steps list_steps(Arena *arena, const DaybreakScenario *scenario, bool rulings,
                 const char *const *only) {
    Lister lister = {arena, scenario, rulings, only};
    for (int side = 0; side < 2; side++) {
        Band band = lister.bands[side] = band_of(arena, scenario, side);
        note_uses(&lister, band.owner, 1 << side,
                  band.owner != band.figures && (!band.figures || node_at(band.owner, "size")));
    }
    walk(&lister, scenario->settings, "", 0, 0, !only);
    return lister.steps;
}
