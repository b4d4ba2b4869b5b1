#include "games/night/ai/decisions.h"

#include "base/text.h"
#include "games/night/load/attributes.h"
#include "games/night/load/house.h"
#include "games/night/load/words.h"

#include <ctype.h>

typedef struct {
    Decisions *list;
    Arena *arena;
    const Node *root, *plan, *squad, *rooms;
    const Nouns *nouns;
} Planner;

#define SAY(planner, text, ...)                                                                    \
    arena_format((planner)->arena, in_own_words((planner)->arena, (planner)->nouns, text),         \
                 __VA_ARGS__)

static const char *person(Arena *arena, const char *name) {
    char *said = arena_copy(arena, spoken(arena, name));
    *said = (char)(*said >= 'a' && *said <= 'z' ? toupper(*said) : *said);
    return said;
}

static const char *thing(Arena *arena, const char *name) {
    return arena_format(arena, "the %s", spoken(arena, name));
}

static bool can_act(const Node *man) {
    return number_at(man, "count") && number_at(man, "state") < OUT_OF_FIGHT;
}

// YAML for each who can act, between commas. Each name is followed by `after`.
static const char *everyone(const Planner *planner, const char *after) {
    const char *all = "";
    FOR_EACH_CHILD (man, planner->squad)
        if (can_act(man))
            all = arena_format(planner->arena, "%s%s%s, ", all, quoted(planner->arena, man->key),
                               after);
    return all;
}

// "Cooper in the kitchen, Joe in the loo", but for those who are posted in `usual`.
static const char *say_posts(Arena *arena, const Node *posts, const char *usual) {
    const char *said = "";
    FOR_EACH_CHILD (post, posts)
        if (!same_name(post->text, usual))
            said = arena_format(arena, "%s%s%s in %s", said, *said ? ", " : "",
                                person(arena, post->key), thing(arena, post->text));
    return said;
}

static void decide_posts(const Planner *planner) {
    Arena *arena = planner->arena;
    const char *post = node_nth(planner->rooms, number_at(planner->plan, "post"))->key;
    const char *others = say_posts(arena, node_at(planner->plan, "posts"), post);
    const char *said =
        *others ? SAY(planner, "Post %s, and any others in %s", others, thing(arena, post))
                : SAY(planner, "Move everyone to %s", thing(arena, post));
    FOR_EACH_CHILD (hour, node_at(planner->plan, "posts_from"))
        if (node_first(hour))
            said = SAY(planner, "%s; from %s post %s", said, spoken(arena, hour->key),
                       say_posts(arena, hour, ""));
    add_decision(planner->list, "plan", CHOICES("post", "posts", "posts_from"), said);
    add_alternative(planner->list, "{posts_from: !replace {}}");
    FOR_EACH_CHILD (room, planner->rooms) {
        const char *name = quoted(arena, room->key);
        add_alternative(planner->list, "{post: %s, posts: !replace {}, posts_from: !replace {}}",
                        name);
        FOR_EACH_CHILD (man, planner->squad)
            if (can_act(man))
                add_alternative(planner->list, "{posts: {%s: %s}}", quoted(arena, man->key), name);
    }
}

// Whole plans to start from. The advice then says how they differ, and does not name them.
static void try_styles(const Planner *planner) {
    for (const char *const *style = node_at(planner->plan, "style")->setting->choices; *style;
         style++)
        add_alternative(planner->list, "!replace {style: %s}", *style);
    FOR_EACH_CHILD (room, planner->rooms)
        add_alternative(planner->list, "!replace {style: dig_in, post: %s}",
                        quoted(planner->arena, room->key));
}

static void decide_bitten(const Planner *planner) {
    Arena *arena = planner->arena;
    const char *posts = say_posts(arena, node_at(planner->plan, "bitten.posts"), "");
    add_decision(planner->list, "plan", CHOICES("bitten"),
                 *posts ? SAY(planner, "Once a bitten squaddie reaches Rep %d, post %s",
                              number_at(planner->plan, "bitten.from_rep"), posts)
                        : in_own_words(arena, planner->nouns,
                                       "Keep your posts as a bitten squaddie changes"));
    bool is_any_bitten = false;
    FOR_EACH_CHILD (man, planner->squad)
        is_any_bitten |= has_trait(planner->root, man, BITTEN);
    if (!is_any_bitten)
        return;
    add_alternative(planner->list, "{bitten: {posts: !replace {}}}");
    for (int rep = 2; *posts && rep <= 4; rep++)
        add_alternative(planner->list, "{bitten: {from_rep: %d}}", rep);
    FOR_EACH_CHILD (room, planner->rooms)
        add_alternative(planner->list, "{bitten: {posts: {%s}}}",
                        everyone(planner, arena_format(arena, ": %s", quoted(arena, room->key))));
}

static const char *say_search(const Planner *planner) {
    Arena *arena = planner->arena;
    const Node *plan = planner->plan, *searchers = node_at(plan, "searchers");
    const char *places = "", *sought = say_list(arena, node_at(plan, "search_for"), thing);
    FOR_EACH_CHILD (place, node_at(plan, "search"))
        places = arena_format(arena, "%s%s%s", places, *places ? ", then " : "",
                              place->number < 0 ? in_own_words(arena, planner->nouns, "the shed")
                                                : thing(arena, place->text));
    if (!*places)
        return "Search nowhere";
    if (!node_first(searchers))
        return "Search only the rooms where someone is posted";
    int count = 0, most = number_at(plan, "most_searchers");
    FOR_EACH_CHILD (name, searchers)
        count += number_at(node_nth(planner->squad, name->number), "count");
    const char *who = say_list(arena, searchers, person);
    return arena_format(
        arena, "Send %s to search %s%s%s",
        most < count ? arena_format(arena, "%s (only %d of them)", who, most) : who, places,
        number_at(plan, "search_by") ? in_own_words(arena, planner->nouns, ", during the hour")
                                     : "",
        *sought ? arena_format(arena, ", until you have %s", sought) : "");
}

// A search pays only if somebody goes, and if a flame that he finds is kept in hand.
static void try_place(const Planner *planner, const char *name, const Node *place) {
    Arena *arena = planner->arena;
    const char *flames = "";
    FOR_EACH_CHILD (find, node_at(place, "finds"))
        if (number_at(node_entry(node_at(planner->root, "weapons"), find->key), "kind") == FLAME)
            flames = arena_format(arena, "%s%s: {use: always}, ", flames, quoted(arena, find->key));
    const char *places = toggled(arena, node_at(planner->plan, "search"), name);
    add_alternative(planner->list, "{search: %s}", places);
    add_alternative(planner->list, "{search: %s, search_for: [], items: {%s}}", places, flames);
    FOR_EACH_CHILD (man, planner->squad)
        if (can_act(man))
            add_alternative(planner->list,
                            "{search: [%s], search_for: [], searchers: [%s], most_searchers: 1, "
                            "items: {%s}}",
                            quoted(arena, name), quoted(arena, man->key), flames);
}

static void decide_search(const Planner *planner) {
    Arena *arena = planner->arena;
    const Node *plan = planner->plan;
    add_decision(planner->list, "plan",
                 CHOICES("search", "search_for", "searchers", "most_searchers", "search_by"),
                 say_search(planner));
    FOR_EACH_CHILD (room, planner->rooms)
        if (node_first(node_at(room, "finds")) || list_has(node_at(plan, "search"), room->key))
            try_place(planner, room->key, room);
    if (has_shed(planner->root))
        try_place(planner, "shed", node_at(planner->root, "shed"));
    if (!node_first(node_at(plan, "search")))
        return;
    add_alternative(planner->list, "{search: [], searchers: []}");
    add_alternative(planner->list, "{searchers: []}");
    add_alternative(planner->list, "{search_by: %s}",
                    number_at(plan, "search_by") ? "posting" : "walking");
    FOR_EACH_CHILD (man, planner->squad) {
        add_alternative(planner->list, "{searchers: [%s], most_searchers: 1}",
                        quoted(arena, man->key));
        add_alternative(planner->list, "{searchers: %s, most_searchers: %d}",
                        toggled(arena, node_at(plan, "searchers"), man->key), MAX_SQUAD);
    }
    FOR_EACH_CHILD (weapon, node_at(planner->root, "weapons"))
        add_alternative(planner->list, "{search_for: %s}",
                        toggled(arena, node_at(plan, "search_for"), weapon->key));
}

static const char *say_item(Arena *arena, const char *name, const Node *orders) {
    ItemUse use = orders ? (ItemUse)number_at(orders, "use") : WHEN_ACTIVE;
    const char *item = thing(arena, name), *owners = "";
    if (use == NEVER)
        return arena_format(arena, "Never use %s", item);
    FOR_EACH_CHILD (owner, node_at(orders, "to"))
        owners = arena_format(arena, "%s%s%s", owners, *owners ? ", or else " : "",
                              person(arena, owner->text));
    const char *how = use == ALWAYS ? "use it at every chance" : "use it only when active";
    return *owners ? arena_format(arena, "Give %s to %s, and %s", item, owners, how)
                   : arena_format(arena, "Let whoever has %s keep it, and %s", item, how);
}

static void decide_item(const Planner *planner, const char *item) {
    Arena *arena = planner->arena;
    const char *name = quoted(arena, item);
    add_decision(planner->list, "plan.items", CHOICES(item),
                 say_item(arena, item, node_entry(node_at(planner->plan, "items"), item)));
    const NightModel *model = planner->list->model;
    if (find_name(item, model->names.items, model->items.count) < 0)
        return;
    for (const char *const *use = CHOICES("never", "when_active", "always"); *use; use++)
        add_alternative(planner->list, "{%s: {use: %s}}", name, *use);
    add_alternative(planner->list, "{%s: {to: []}}", name);
    FOR_EACH_CHILD (man, planner->squad)
        for (const char *const *use = CHOICES("when_active", "always"); can_act(man) && *use; use++)
            add_alternative(planner->list, "{%s: {to: [%s], use: %s}}", name,
                            quoted(arena, man->key), *use);
}

static void decide_charge(const Planner *planner, const Node *man) {
    static const char *const rules[][2] = {
        {"never", "never charge"},
        {"to_help", "charge a werewolf that is on a mate"},
        {"when_armed", "charge once armed with a melee item"},
        {"always", "charge at every chance"},
    };
    Arena *arena = planner->arena;
    const Node *rule = node_entry(node_at(planner->plan, "charge"), man->key);
    add_decision(
        planner->list, "plan.charge", CHOICES(man->key),
        arena_format(arena, "Have %s %s", person(arena, man->key),
                     in_own_words(arena, planner->nouns, rules[rule ? rule->number : 0][1])));
    for (int i = 0; can_act(man) && i < COUNT_OF(rules); i++)
        add_alternative(planner->list, "{%s: %s}", quoted(arena, man->key), rules[i][0]);
}

static void decide_breaking_off(const Planner *planner) {
    Arena *arena = planner->arena;
    const Node *names = node_at(planner->plan, "break_off");
    bool is_all = true;
    FOR_EACH_CHILD (man, planner->squad)
        is_all &= !can_act(man) || list_has(names, man->key);
    add_decision(planner->list, "plan", CHOICES("break_off"),
                 node_first(names)
                     ? arena_format(arena, "Have %s break off a melee that is evenly matched",
                                    is_all ? "everyone" : say_list(arena, names, person))
                     : "Never break off a melee");
    add_alternative(planner->list, "{break_off: []}");
    add_alternative(planner->list, "{break_off: [%s]}", everyone(planner, ""));
    FOR_EACH_CHILD (man, planner->squad)
        add_alternative(planner->list, "{break_off: %s}", toggled(arena, names, man->key));
}

static void decide_fire(const Planner *planner) {
    Arena *arena = planner->arena;
    decide_among(planner->list, "plan", planner->plan, "spread_fire",
                 WORDINGS({"true", "Spread your shots over all the targets in view"},
                          {"false", "Keep your shots on one target"}));
    const Node *guns = node_at(planner->plan, "single_shot");
    add_decision(planner->list, "plan", CHOICES("single_shot"),
                 node_first(guns) ? arena_format(arena, "Fire single shots from %s",
                                                 say_list(arena, guns, thing))
                                  : "Fire no single shots");
    FOR_EACH_CHILD (gun, node_at(planner->root, "weapons"))
        if (number_at(gun, "selective"))
            add_alternative(planner->list, "{single_shot: %s}", toggled(arena, guns, gun->key));
}

// "kitchen.front_window" as "the kitchen front window".
static const char *opening_said(Arena *arena, const char *name) {
    char *said = arena_copy(arena, thing(arena, name));
    for (char *at = said; *at; at++)
        *at = (char)(*at == '.' ? ' ' : *at);
    return said;
}

static void decide_openings(const Planner *planner) {
    Arena *arena = planner->arena;
    const Node *open = node_at(planner->plan, "leave_open");
    const char *way_out = text_at(planner->plan, "way_out");
    add_decision(planner->list, "plan", CHOICES("way_out"),
                 *way_out ? SAY(planner, "Go out by %s", opening_said(arena, way_out))
                          : in_own_words(arena, planner->nouns,
                                         "Go out by the opening nearest to the shed"));
    add_decision(planner->list, "plan", CHOICES("leave_open"),
                 node_first(open)
                     ? SAY(planner, "Put no barricade on %s", say_list(arena, open, opening_said))
                     : in_own_words(arena, planner->nouns, "Put a barricade on every opening"));
    add_alternative(planner->list, "{leave_open: []}");
    FOR_EACH_CHILD (room, planner->rooms)
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            const char *name = arena_format(arena, "%s.%s", room->key, opening->key);
            add_alternative(planner->list, "{leave_open: %s}", toggled(arena, open, name));
            add_alternative(planner->list, "{way_out: %s}", quoted(arena, name));
        }
}

static const char *say_escape(const Planner *planner) {
    Arena *arena = planner->arena;
    const Node *escape = node_at(planner->plan, "escape");
    int few = number_at(escape, "when_down_to");
    bool has_hour = number_at(escape, "from") >= 0;
    if (!has_hour && !few)
        return in_own_words(arena, planner->nouns, "Never run for the Land Rover");
    return SAY(planner, "Run for the Land Rover%s%s%s%s",
               has_hour ? arena_format(arena, " at %s", spoken(arena, text_at(escape, "from")))
                        : "",
               has_hour && few ? ", or" : "",
               few ? arena_format(arena, " once only %d can still fight", few) : "",
               number_at(escape, "wait_for_all") ? ", and wait until all are aboard" : "");
}

static void decide_escape(const Planner *planner) {
    const NightModel *model = planner->list->model;
    add_decision(planner->list, "plan", CHOICES("escape"), say_escape(planner));
    if (!number_at(planner->root, "vehicle"))
        return;
    add_alternative(planner->list, "{escape: {from: never, when_down_to: 0}}");
    add_alternative(planner->list, "{escape: {from: never}}");
    add_alternative(planner->list, "{escape: {wait_for_all: %s}}",
                    number_at(planner->plan, "escape.wait_for_all") ? "false" : "true");
    for (int hour = 0; hour < model->hours; hour++)
        add_alternative(planner->list, "{escape: {from: %s}}",
                        quoted(planner->arena, model->names.hours[hour]));
    for (int few = 0; few < model->squad.count; few++)
        add_alternative(planner->list, "{escape: {when_down_to: %d}}", few);
}

static void decide_moving(const Planner *planner) {
    decide_among(planner->list, "plan", planner->plan, "regroup",
                 WORDINGS({"true", "Have anyone who is away from his post walk back"},
                          {"false", "Let anyone who is away from his post stay there"}));
    decide_among(planner->list, "plan", planner->plan, "carry_wounded",
                 WORDINGS({"true", "Carry the wounded along"},
                          {"false", "Leave the wounded where they lie"}));
    decide_among(planner->list, "plan", planner->plan, "fast_move",
                 WORDINGS({"true", "Try Fast Move outdoors"}, {"false", "Never try Fast Move"}));
}

void night_decisions(Decisions *decisions) {
    const Node *root = decisions->root;
    if (decisions->side) {
        decide_among(decisions, "", root, "tactic",
                     WORDINGS({"printed", "Spread your charges over the defenders"},
                              {"cunning", "Gang up on the weakest"}));
        return;
    }
    const NightModel *model = decisions->model;
    const Planner planner = {decisions,
                             decisions->arena,
                             root,
                             node_at(root, "plan"),
                             node_at(root, "squad"),
                             node_at(root, "house"),
                             &model->names.nouns};
    decide_posts(&planner);
    try_styles(&planner);
    decide_bitten(&planner);
    decide_search(&planner);
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        decide_item(&planner, weapon->key);
    FOR_EACH_CHILD (man, planner.squad)
        decide_charge(&planner, man);
    decide_breaking_off(&planner);
    decide_fire(&planner);
    decide_openings(&planner);
    decide_escape(&planner);
    decide_moving(&planner);
}
