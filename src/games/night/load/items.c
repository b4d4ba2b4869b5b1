#include "games/night/load/items.h"

#include "base/text.h"
#include "games/night/load/attributes.h"
#include "games/night/load/figures.h"
#include "games/night/load/house.h"

static bool can_be_found(const Node *root, const char *name) {
    bool is_listed =
        node_entry(node_at(root, "shed.finds"), name) || same_name(text_at(root, "boxcars"), name);
    FOR_EACH_CHILD (room, node_at(root, "house"))
        is_listed |= node_entry(node_at(room, "finds"), name) != NULL;
    return is_listed;
}

int count_copies(const Node *root, const Node *weapon) {
    int held = 0, hidden = can_be_found(root, weapon->key) ? number_at(weapon, "copies") : 0;
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        FOR_EACH_CHILD (item, node_at(man, "items"))
            held += same_name(item->text, weapon->key) * number_at(man, "count");
    return held > hidden ? held : hidden;
}

static void validate_finds(const Node *place, Problems *problems) {
    const Node *found[13] = {NULL};
    FOR_EACH_CHILD (item, node_at(place, "finds"))
        FOR_EACH_CHILD (score, item) {
            const Node *earlier = found[score->number];
            if (earlier && earlier != item)
                mistake(problems, score->author == BY_USER ? score->at : earlier->key_at,
                        "a score of %d finds both '%s' and '%s' in '%s'. Take it from one.",
                        score->number, earlier->key, item->key, place->key);
            found[score->number] = item;
        }
}

static bool has_a_light(const Node *root) {
    bool has_one = false;
    FOR_EACH_CHILD (room, node_at(root, "house"))
        has_one |= number_at(room, "stove");
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        has_one |= number_at(weapon, "kind") == FLAME && count_copies(root, weapon);
    return has_one;
}

void validate_items(const Node *root, Problems *problems) {
    int items = 0;
    FOR_EACH_CHILD (weapon, node_at(root, "weapons")) {
        int copies = count_copies(root, weapon);
        if (items <= MAX_ITEMS && (items += copies) > MAX_ITEMS)
            mistake(problems, weapon->key_at,
                    "with '%s' there are more than %d items, counting each copy. Remove some.",
                    weapon->key, MAX_ITEMS);
        if (copies && weapon->author == BY_USER && number_at(weapon, "kind") == BOMB &&
            number_at(weapon, "needs_light") && !has_a_light(root))
            warning(problems, weapon->key_at,
                    "'%s' can never be thrown, with no stove or flame to light it. Give it "
                    "'needs_light: false'.",
                    weapon->key);
    }
    FOR_EACH_CHILD (room, node_at(root, "house"))
        validate_finds(room, problems);
    validate_finds(node_at(root, "shed"), problems);
}

uint16_t items_named(const NightModel *model, const char *name) {
    unsigned copies = 0;
    for (int i = 0; i < model->items.count; i++)
        copies |= (unsigned)same_name(model->names.items[i], name) << i;
    return (uint16_t)copies;
}

static void add_item(NightModel *model, const Node *root, const Node *weapon, const char *label) {
    Items *items = &model->items;
    int index = items->count++;
    model->names.items[index] = weapon->key;
    model->names.item_labels[index] = label;
    items->of_kind[number_at(weapon, "kind")] |= (uint16_t)(1 << index);
    items->two_handed |= (uint16_t)((number_at(weapon, "hands") == 2) << index);
    items->silver |= (uint16_t)(number_at(weapon, "silver") << index);
    items->one_round |= (uint16_t)(number_at(weapon, "one_round") << index);
    items->needs_light |= (uint16_t)(number_at(weapon, "needs_light") << index);
    set_weapon(model, &items->weapons, index, root, weapon);
    add_bearer(model, model->attributes.on_items, weapon, index);
}

static void add_finds(NightModel *model, int index, const Node *place) {
    FOR_EACH_CHILD (item, node_at(place, "finds"))
        FOR_EACH_CHILD (score, item)
            set_word(&model->items.found_on[index], score->number, items_named(model, item->key));
}

static void hand_out_items(const Node *root, NightModel *model) {
    unsigned handed_out = 0;
    for (int man = 0; man < model->squad.count; man++)
        FOR_EACH_CHILD (item, node_at(squaddie_entry(root, model, man), "items")) {
            unsigned left = items_named(model, item->text) & ~handed_out, copy = left & -left;
            model->squad.first_items[man] |= (uint16_t)copy;
            handed_out |= copy;
        }
    model->plan.has_items = handed_out;
}

void build_items(const Node *root, NightModel *model, Arena *arena) {
    Items *items = &model->items;
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        for (int copy = 1, copies = count_copies(root, weapon); copy <= copies; copy++)
            add_item(model, root, weapon,
                     copy == 1 ? weapon->key : arena_format(arena, "%s (%d)", weapon->key, copy));
    for (int room = 0; room < model->house.rooms; room++)
        add_finds(model, room, node_nth(node_at(root, "house"), room));
    add_finds(model, model->house.rooms + 1, node_at(root, "shed"));
    items->reacting =
        items->of_kind[FLAME] | (model->rulings.camera_stops_charge ? items->of_kind[FLASH] : 0);
    items->on_boxcars = items_named(model, text_at(root, "boxcars"));
    items->bottles_at_first = number_at(root, "start.bottles");
    FOR_EACH_CHILD (place, node_at(root, "start.searched"))
        items->searched_at_first |= place_named(model, place);
    hand_out_items(root, model);
}
