#include "games/night/load/plan.h"

#include "base/text.h"
#include "games/night/load/figures.h"
#include "games/night/load/house.h"
#include "games/night/load/items.h"
static const Setting post[] = {{"SQUADDIE", SETTING_NAME, "His room.", .refers_to = "house"}, {0}};

static const Setting bitten[] = {
    {"from_rep", SETTING_INTEGER, "The Rep of a bitten squaddie at which these posts take over.", 1,
     6, .fallback = "4"},
    {"posts", SETTING_NAMED, "Posts for then: to guard him, or to keep away.", 0, MAX_SQUAD,
     .refers_to = "squad", .fields = post},
    {0},
};

static const Setting item_orders[] = {
    {"to", SETTING_NAME,
     "Who should have it: the first who can still fight. Otherwise the finder keeps it.",
     .fallback = "[]", .refers_to = "squad", .list_of = MAX_SQUAD},
    {"use", SETTING_CHOICE,
     "when_active: only on his own activation, and petrol only at those outside. always: held in "
     "place of the gun, if it can serve in a reaction or a melee.",
     .fallback = "when_active", .choices = CHOICES("never", "when_active", "always")},
    {0},
};

static const Setting escape[] = {
    {"from", SETTING_NAME, "The hour from which they run for the Land Rover.", .fallback = "never",
     .choices = CHOICES("never"), .refers_to = "hours"},
    {"when_down_to", SETTING_INTEGER,
     "They also run when this few can still fight and move. 0 is never.", 0, MAX_SQUAD,
     .fallback = "0"},
    {"wait_for_all", SETTING_BOOLEAN, "Nobody tries the engine until all on their feet are aboard.",
     .fallback = "false"},
    {0},
};

const Setting plan_settings[] = {
    {"style", SETTING_CHOICE,
     "A stock plan, which the other keys change. Their defaults here are those of hold. dig_in "
     "suits any house, and is the default where the house or the squad is all your own.",
     .fallback = "stronghold",
     .choices = CHOICES("stronghold", "hold", "scavenge", "escape", "film", "dig_in")},
    {"post", SETTING_NAME, "Where everyone starts an hour. The default is the first room.",
     .refers_to = "house"},
    {"posts", SETTING_NAMED, "Those with a post of their own.", 0, MAX_SQUAD, .refers_to = "squad",
     .fields = post},
    {"posts_from", SETTING_NAMED, "Changes of post.", 0, MAX_HOURS, .refers_to = "hours",
     .fields = FIELDS({"HOUR", SETTING_NAMED, "Posts from this hour on.", 0, MAX_SQUAD,
                       .refers_to = "squad", .fields = post})},
    {"bitten", SETTING_GROUP, .fields = bitten},
    {"regroup", SETTING_BOOLEAN, "Anyone away from his post walks back. Searchers always do.",
     .fallback = "false"},
    {"leave_open", SETTING_TEXT,
     "Openings with no barricade, such as front_door or master_bedroom.window.", .fallback = "[]",
     .list_of = MAX_OPENINGS},
    {"search", SETTING_NAME,
     "Places to search, in order. With any listed, every place that is entered is searched.",
     .fallback = "[]", .choices = CHOICES("shed"), .refers_to = "house", .list_of = MAX_PLACES},
    {"search_for", SETTING_NAME, "The searchers stop once all of these items are found.",
     .fallback = "[]", .refers_to = "weapons", .list_of = MAX_ITEMS},
    {"searchers", SETTING_NAME, "Who goes to them.", .fallback = "[]", .refers_to = "squad",
     .list_of = MAX_SQUAD},
    {"most_searchers", SETTING_INTEGER,
     "No more than this many of them go: the first in list order.", 1, MAX_SQUAD, .fallback = "8"},
    {"search_by", SETTING_CHOICE,
     "posting: each starts an hour in the next room. walking: they go during the hour, as they "
     "always do to the shed.",
     .fallback = "posting", .choices = CHOICES("posting", "walking")},
    {"items", SETTING_NAMED,
     "What to do with each item. One that is not listed is used when active.", 0, 64,
     .refers_to = "weapons", .fields = FIELDS({"ITEM", SETTING_GROUP, .fields = item_orders})},
    {"single_shot", SETTING_NAME, "Selective guns to fire one shot at a time.", .fallback = "[]",
     .refers_to = "weapons", .list_of = 16},
    {"spread_fire", SETTING_BOOLEAN,
     "An active squaddie spreads his shots over the werewolves in view.", .fallback = "false"},
    {"charge", SETTING_NAMED, "Who charges.", 0, MAX_SQUAD, .refers_to = "squad",
     .fields = FIELDS(
         {"SQUADDIE", SETTING_CHOICE,
          "to_help: at a werewolf that is on a mate. when_armed: at any, once he has a melee item.",
          .choices = CHOICES("never", "to_help", "when_armed", "always")})},
    {"break_off", SETTING_NAME, "Who leaves a melee that is evenly matched.", .fallback = "[]",
     .refers_to = "squad", .list_of = MAX_SQUAD},
    {"carry_wounded", SETTING_BOOLEAN,
     "Someone on the move takes along a mate who is out of the fight.", .fallback = "false"},
    {"way_out", SETTING_TEXT, "The opening to go out by. The default is the nearest to the shed."},
    {"fast_move", SETTING_BOOLEAN, "They try Fast Move outdoors.", .fallback = "true"},
    {"escape", SETTING_GROUP, .fields = escape},
    {0},
};

static bool wants_to_escape(const Node *plan) {
    return number_at(plan, "escape.from") >= 0 || number_at(plan, "escape.when_down_to");
}

void validate_plan(const Node *root, Problems *problems) {
    const Node *plan = node_at(root, "plan"), *rooms = node_at(root, "house");
    if (problems->mistakes) // an opening may be missing only because of those
        return;
    FOR_EACH_CHILD (name, node_at(plan, "leave_open"))
        find_opening(rooms, name, problems);
    if (node_at(plan, "way_out"))
        find_opening(rooms, node_at(plan, "way_out"), problems);
    FOR_EACH_CHILD (name, node_at(plan, "single_shot"))
        if (!number_at(node_nth(node_at(root, "weapons"), name->number), "selective"))
            mistake(problems, name->at,
                    "'%s' cannot fire single shots, unless you make it selective.", name->text);
    if (wants_to_escape(plan) && !number_at(root, "vehicle"))
        warning(problems, plan->key_at,
                "the plan is to escape, but there is nothing to escape in. Add 'vehicle: true'.");
    const Node *search = node_at(plan, "search");
    FOR_EACH_CHILD (place, search)
        if (place->number < 0 && !has_shed(root))
            mistake(problems, place->at,
                    "there is no shed to search. Say what can be found there, in shed.finds.");
    bool only_the_post =
        node_count(search) == 1 && search->first->number == number_at(plan, "post");
    if (node_first(search) && !set_at(plan, "searchers") && !only_the_post)
        warning(
            problems, (search->author == BY_USER ? search : node_at(root, "squad"))->key_at,
            "nobody in the squad is in plan.searchers, so only rooms with a post are searched.");
    if (!node_first(search) && search->author != BY_USER && set_at(plan, "searchers"))
        warning(problems, rooms->key_at,
                "plan.search names no room of this house, so no item is ever found.");
}

int way_out_of(const Node *root) {
    const Node *plan = node_at(root, "plan"), *rooms = node_at(root, "house");
    bool goes_out = wants_to_escape(plan) && number_at(root, "vehicle");
    FOR_EACH_CHILD (place, node_at(plan, "search"))
        goes_out |= place->number < 0;
    if (!goes_out || !has_shed(root))
        return -1;
    if (node_at(plan, "way_out"))
        return find_opening(rooms, node_at(plan, "way_out"), NULL);
    int index = 0, best = 0, shortest = INT16_MAX;
    FOR_EACH_CHILD (room, rooms)
        FOR_EACH_CHILD (opening, node_at(room, "openings")) {
            if (number_at(opening, "round") < shortest) {
                shortest = number_at(opening, "round");
                best = index;
            }
            index++;
        }
    return best;
}

bool fires_single_shots(const Node *root, const Node *gun) {
    FOR_EACH_CHILD (name, node_at(root, "plan.single_shot"))
        if (same_name(name->text, gun->key))
            return true;
    return false;
}

static void build_posts(const Node *root, NightModel *model, int man) {
    const Node *given = node_at(root, "plan");
    const char *name = squaddie_entry(root, model, man)->key;
    const Node *room = node_entry(node_at(given, "posts"), name);
    int current = room ? room->number : number_at(given, "post"),
        hour = -number_at(root, "start.hour");
    FOR_EACH_CHILD (entry, node_at(root, "hours")) {
        if ((room = node_entry(node_entry(node_at(given, "posts_from"), entry->key), name)))
            current = room->number;
        if (hour >= 0)
            set_word(&model->plan.post[man], hour, 1U << current);
        hour++;
    }
    if ((room = node_entry(node_at(given, "bitten.posts"), name))) {
        model->plan.bitten_post[man] = (uint16_t)(1 << room->number);
        model->plan.bitten_from_rep = number_at(given, "bitten.from_rep");
    }
}

// Each further copy of an item starts one place further down the list, so that they are shared out.
static void list_owners(NightModel *model, int item, const Node *names) {
    uint8_t owners[MAX_SQUAD];
    int count = 0, copy = __builtin_popcount(items_named(model, model->names.items[item]) &
                                             ((1U << item) - 1));
    FOR_EACH_CHILD (name, names)
        for (int man = 0; man < model->squad.count; man++)
            if (model->squad.entry[man] == name->number)
                owners[count++] = (uint8_t)man;
    for (int man = 0; count && man < model->squad.count; man++)
        model->plan.meant_for_others[man] |= (uint16_t)((man != owners[copy % count]) << item);
    for (int i = 0, before = 0; i < count; i++) {
        int man = owners[(i + copy) % count];
        model->plan.claims[man] |= (uint16_t)(1 << item);
        for (int half = 0; half < 2; half++)
            for (int four = 0; four < 16; four++) {
                WordTable *yields = &model->plan.yields[man][half];
                if (before >> 4 * half & four)
                    set_word(yields, four, word_at(yields, four) | 1U << item);
            }
        before |= 1 << man;
    }
}

static int firepower(const WeaponTables *weapons, int index) {
    return weapons->shots.at[index] * weapons->impact.at[index];
}

// A squaddie would rather fire a gun that he has found if it does more damage than his first.
static void choose_found_guns(NightModel *model, int man) {
    unsigned better = model->plan.held_always;
    for (int i = 0; i < model->items.count; i++)
        if (firepower(&model->items.weapons, i) > firepower(&model->squad.guns, man))
            better |= 1U << i;
    set_word(&model->plan.better_guns, man, better);
}

static void build_item_orders(const Node *given, NightModel *model) {
    Plan *plan = &model->plan;
    FOR_EACH_CHILD (place, node_at(given, "search"))
        plan->search_order[plan->search_count++] = place_named(model, place);
    FOR_EACH_CHILD (name, node_at(given, "search_for"))
        plan->sought |= items_named(model, name->text);
    plan->searchers = plan->search_count ? squaddies_named(model, node_at(given, "searchers")) : 0;
    while (__builtin_popcount(plan->searchers) > number_at(given, "most_searchers"))
        plan->searchers &= (uint16_t) ~(1U << (31 - __builtin_clz(plan->searchers)));
    plan->walked_to = number_at(given, "search_by") ? UINT16_MAX : model->outdoors.shed;
    plan->has_items |= plan->search_count > 0;
    for (int i = 0; i < model->items.count; i++) {
        const Node *orders = node_entry(node_at(given, "items"), model->names.items[i]);
        ItemUse use = orders ? (ItemUse)number_at(orders, "use") : WHEN_ACTIVE;
        plan->used_when_active |= (uint16_t)((use != NEVER) << i);
        plan->held_always |= (uint16_t)((use == ALWAYS) << i);
        list_owners(model, i, node_at(orders, "to"));
    }
}

void build_plan(const Node *root, NightModel *model) {
    const Node *given = node_at(root, "plan");
    Plan *plan = &model->plan;
    uint16_t everyone = (uint16_t)((1 << model->squad.count) - 1);
    for (int man = 0; man < model->squad.count; man++) {
        build_posts(root, model, man);
        const Node *rule =
            node_entry(node_at(given, "charge"), squaddie_entry(root, model, man)->key);
        plan->chargers[rule ? rule->number : CHARGES_NEVER] |= (uint16_t)(1 << man);
    }
    FOR_EACH_CHILD (name, node_at(given, "leave_open"))
        plan->left_open |= (uint16_t)(1 << find_opening(node_at(root, "house"), name, NULL));
    build_item_orders(given, model);
    for (int man = 0; man < model->squad.count; man++)
        choose_found_guns(model, man);
    plan->regrouping = number_at(given, "regroup") ? everyone : plan->searchers;
    plan->breaking_off = squaddies_named(model, node_at(given, "break_off"));
    plan->spreads_fire = number_at(given, "spread_fire");
    plan->carries_wounded = number_at(given, "carry_wounded");
    plan->moves_fast = number_at(given, "fast_move");
    plan->may_escape = wants_to_escape(given) && model->outdoors.has_vehicle;
    plan->waits_for_all = number_at(given, "escape.wait_for_all");
    plan->escape_when_down_to = number_at(given, "escape.when_down_to");
    int from = number_at(given, "escape.from");
    plan->escape_from_hour = from < 0 ? MAX_HOURS : from - number_at(root, "start.hour");
    plan->is_active = plan->has_items || plan->regrouping || plan->breaking_off ||
                      plan->may_escape || plan->spreads_fire ||
                      plan->chargers[CHARGES_NEVER] != everyone;
}
