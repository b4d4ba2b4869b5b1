#include "games/night/load/stock.h"

#include "base/text.h"
#include "games/night/load/dig_in.h"
#include "scenario/setting.h"
#include "scenario/source.h"

static bool wants_no_stock(const Node *root) {
    return same_name(text_at(root, "stock"), "none");
}

static void keep_only(Node *map, const char *const *names, int count) {
    for (Node **slot = &map->first; *slot;)
        if (find_name((*slot)->key, names, count) < 0)
            *slot = (*slot)->next;
        else
            slot = &(*slot)->next;
}

void trim_night_stock(Node *rulebook, const Node *given) {
    static const char *const parts[] = {"weapons", "attributes", "tables"};
    static const char *const weapons[] = {"pistol", "mp5", "shotgun", "g3", "knife"};
    if (!wants_no_stock(given))
        return;
    keep_only(rulebook, parts, COUNT_OF(parts));
    keep_only(node_at(rulebook, "weapons"), weapons, COUNT_OF(weapons));
}

// For a tree that is not yet checked, where a wrong value is left for the check to report.
static bool says_yes(const Node *given, Arena *arena) {
    if (!given || given->kind != NODE_TEXT)
        return false;
    Node value = *given;
    value.setting = &(Setting){.type = SETTING_BOOLEAN};
    return check_value(&value, "", &(Problems){.arena = arena}) && value.number;
}

// The best way to hold the stock house depends on what the camera can do.
static Node *read_stock_plan(const Node *root, Problems *problems) {
    const char *style = text_at(root, "plan.style");
    bool uses_camera = same_name(style, "stronghold") &&
                       says_yes(node_at(root, "rulings.camera_stops_charge"), problems->arena);
    return read_stock_data(
        arena_format(problems->arena, "plans/%s%s", style, uses_camera ? "-camera" : ""),
        BY_SUGGESTION, problems);
}

static bool has_stock_entry(const Node *map) {
    FOR_EACH_CHILD (entry, map)
        if (entry->author == BY_RULEBOOK)
            return true;
    return false;
}

static void prepare_plan(Node *root, Problems *problems) {
    Arena *arena = problems->arena;
    bool is_stock =
        has_stock_entry(node_at(root, "house")) && has_stock_entry(node_at(root, "squad"));
    const char *usual_style = is_stock ? "stronghold" : "dig_in";
    node_imply(arena, root, "plan", usual_style);
    Node *plan = node_at(root, "plan");
    if (plan->kind == NODE_TEXT) { // "plan: hold" is short for its style
        Node *style = node_clone(arena, plan);
        style->key = "style";
        plan->kind = NODE_MAP;
        plan->text = NULL;
        plan->first = style;
    }
    // !replace has dropped the plan of an earlier file. A style that is named still has its say.
    node_imply(arena, plan, "style", plan->replaces ? "hold" : usual_style);
    plan->replaces = false;
    Node *stock = same_name(text_at(plan, "style"), "dig_in") ? plan_to_dig_in(root, arena)
                                                              : read_stock_plan(root, problems);
    if (stock && plan->kind == NODE_MAP)
        plan->first = node_merge(stock, plan)->first;
}

// Without the supplement, its own nouns give way to plain ones.
static void imply_words(Node *root, Arena *arena) {
    if (!node_entry(root, "words"))
        node_append(root, node_new(arena, NODE_MAP, "words", root->at));
    Node *words = node_at(root, "words");
    node_imply(arena, words, "squaddie", "defender");
    node_imply(arena, words, "werewolf", "monster");
    node_imply(arena, words, "howl", "call");
    node_imply(arena, words, "land_rover", "vehicle");
    node_imply(arena, words, "petrol", "bombs");
}

void prepare_night(Node *root, Problems *problems) {
    if (wants_no_stock(root)) {
        imply_words(root, problems->arena);
        FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
            node_imply(problems->arena, weapon, "needs_light", "false");
    }
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        if (same_name(text_at(weapon, "kind"), "gear"))
            node_imply(problems->arena, weapon, "impact", "1"); // which nothing reads
    prepare_plan(root, problems);
}
