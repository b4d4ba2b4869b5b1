#include "games/night/load/dig_in.h"

#include "games/night/load/attributes.h"
#include "games/night/load/settings.h"

#include <stdlib.h>

// Of the 36 ways that two dice fall.
static int ways_to_roll(const Node *scores) {
    int ways = 0;
    FOR_EACH_CHILD (score, scores)
        ways += 6 - abs(score->number - 7);
    return ways;
}

static bool are_joined(const Node *rooms, int a, int b) {
    return a != b && (set_at(node_nth(rooms, a), "joins") >> b & 1 ||
                      set_at(node_nth(rooms, b), "joins") >> a & 1);
}

// Blades and flashes add little, and a bomb about half as much as the rest.
static int ways_to_find_help(const Node *root, const Node *room) {
    int ways = 0;
    FOR_EACH_CHILD (find, node_at(room, "finds")) {
        int kind = number_at(node_entry(node_at(root, "weapons"), find->key), "kind");
        ways += kind == BLADE || kind == FLASH ? 0 : ways_to_roll(find) / (kind == BOMB ? 2 : 1);
    }
    return ways;
}

// A good room has openings through which to shoot attackers as they come, things to find without
// leaving it, and rooms to fall back to. One with no opening is a trap.
static int best_room(const Node *root) {
    const Node *rooms = node_at(root, "house");
    int best = 0, best_worth = 0;
    for (int room = 0; room < node_count(rooms); room++) {
        int attacks = 0, neighbours = 0;
        FOR_EACH_CHILD (opening, node_at(node_nth(rooms, room), "openings"))
            attacks += ways_to_roll(node_at(opening, "attacked_on"));
        for (int other = 0; other < node_count(rooms); other++)
            neighbours += are_joined(rooms, room, other);
        int worth = attacks + ways_to_find_help(root, node_nth(rooms, room)) + 3 * neighbours;
        if (attacks && worth > best_worth) {
            best = room;
            best_worth = worth;
        }
    }
    return best;
}

static bool can_move(const Node *root, const Node *man) {
    return number_at(man, "count") && number_at(man, "state") < OUT_OF_FIGHT &&
           !has_trait(root, man, BITTEN);
}

// The best Rep of those who can move, the first or the last listed on a tie.
static const Node *best_man(const Node *root, const Node *other_than, bool last_on_tie) {
    const Node *best = NULL;
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        if (man != other_than && can_move(root, man) &&
            number_at(man, "rep") + last_on_tie > number_at(best, "rep"))
            best = man;
    return best;
}

// The best Rep stays, since the whole room acts on it. The next best searches, since alone he acts
// on his own. NULL if the squad can spare nobody.
static const Node *choose_searcher(const Node *root) {
    int able = 0;
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        able += can_move(root, man) * number_at(man, "count");
    const Node *best = best_man(root, NULL, false);
    return able < 3 ? NULL : number_at(best, "count") > 1 ? best : best_man(root, best, true);
}

static Node *add_map(Arena *arena, Node *parent, const char *key) {
    Node *map = node_new(arena, NODE_MAP, key, parent->at);
    node_append(parent, map);
    return map;
}

static void add_to_list(Arena *arena, Node *plan, const char *key, const char *name) {
    Node *item = node_new(arena, NODE_TEXT, NULL, plan->at);
    item->text = name;
    node_imply(arena, plan, key, NULL);
    node_append(node_at(plan, key), item);
}

// The post is listed too if it has finds, since a plan with an empty list rolls for nothing.
static void plan_search(Arena *arena, Node *plan, const Node *root, int post) {
    const Node *rooms = node_at(root, "house"), *searcher = choose_searcher(root);
    for (int room = 0; room < node_count(rooms); room++) {
        const Node *entry = node_nth(rooms, room);
        if (room == post
                ? node_first(node_at(entry, "finds")) != NULL
                : searcher && are_joined(rooms, post, room) && ways_to_find_help(root, entry) >= 12)
            add_to_list(arena, plan, "search", entry->key);
    }
    if (searcher && node_at(plan, "search")) {
        add_to_list(arena, plan, "searchers", searcher->key);
        if (number_at(searcher, "count") > 1)
            node_imply(arena, plan, "most_searchers", "1");
    }
}

Node *plan_to_dig_in(const Node *unchecked, Arena *arena) {
    Problems problems = {.arena = arena};
    const Node *root = check_settings(&(Setting){.type = SETTING_GROUP, .fields = night_settings},
                                      unchecked, &problems);
    if (problems.mistakes)
        return NULL;
    Node *plan = node_new(arena, NODE_MAP, "plan", root->at);
    const Node *rooms = node_at(root, "house"), *given = node_at(root, "plan.post");
    int post = given ? given->number : best_room(root);
    node_imply(arena, plan, "post", node_nth(rooms, post)->key);
    plan_search(arena, plan, root, post);
    Node *items = add_map(arena, plan, "items");
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        if (number_at(weapon, "kind") == FLAME)
            node_imply(arena, add_map(arena, items, weapon->key), "use", "always");
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        add_to_list(arena, plan, "break_off", man->key);
    node_set_author(plan, BY_SUGGESTION);
    return plan;
}
