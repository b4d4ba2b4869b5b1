#include "games/night/load/items.h"

#include "base/text.h"
#include "games/night/load/house.h"

// Where the scenario first makes an item of this weapon, or NULL.
static const Node *first_mention(const Node *root, const char *name) {
    const Node *mention = node_entry(node_at(root, "shed.finds"), name);
    FOR_EACH_CHILD (room, node_at(root, "house"))
        mention = mention ? mention : node_entry(node_at(room, "finds"), name);
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        FOR_EACH_CHILD (item, node_at(man, "items"))
            mention = same_name(item->text, name) ? item : mention;
    return same_name(text_at(root, "boxcars"), name) ? node_at(root, "boxcars") : mention;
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

static void validate_holders(const Node *root, const char *name, Problems *problems) {
    const Node *holder = NULL;
    FOR_EACH_CHILD (man, node_at(root, "squad"))
        FOR_EACH_CHILD (item, node_at(man, "items")) {
            if (!same_name(item->text, name))
                continue;
            if (holder && holder != man)
                mistake(problems, item->at,
                        "%s already has the one '%s'. For another, add a weapon of a new name.",
                        holder->key, name);
            holder = man;
        }
}

void validate_items(const Node *root, Problems *problems) {
    int items = 0, bombs = 0;
    FOR_EACH_CHILD (weapon, node_at(root, "weapons")) {
        const Node *mention = first_mention(root, weapon->key), *kind = node_at(weapon, "kind");
        if (!mention || !kind)
            continue;
        Origin at = mention->author == BY_USER ? mention->at : weapon->key_at;
        if (kind->number == GUN)
            mistake(problems, at,
                    "'%s' is a gun, so it cannot be an item. List it in a squaddie's weapons.",
                    weapon->key);
        else if (++items == MAX_ITEMS + 1)
            mistake(problems, at, "there are more than %d items. Remove one.", MAX_ITEMS);
        else if (kind->number == BOMB && ++bombs > 1)
            mistake(problems, at, "only one item can be of the kind bomb.");
        validate_holders(root, weapon->key, problems);
    }
    FOR_EACH_CHILD (room, node_at(root, "house"))
        validate_finds(room, problems);
    validate_finds(node_at(root, "shed"), problems);
}

uint16_t item_named(const NightModel *model, const char *name) {
    int index = find_name(name, model->names.items, model->items.count);
    return index < 0 ? 0 : (uint16_t)(1 << index);
}

static void add_item(NightModel *model, const Node *weapon) {
    Items *items = &model->items;
    int index = items->count++;
    model->names.items[index] = weapon->key;
    items->of_kind[number_at(weapon, "kind")] |= (uint16_t)(1 << index);
    items->two_handed |= (uint16_t)((number_at(weapon, "hands") == 2) << index);
    items->silver |= (uint16_t)(number_at(weapon, "silver") << index);
    items->one_round |= (uint16_t)(number_at(weapon, "one_round") << index);
    items->impact.at[index] = (uint8_t)number_at(weapon, "impact");
    items->range.at[index] = (uint8_t)number_at(weapon, "range");
}

static void add_finds(NightModel *model, int index, const Node *place) {
    FOR_EACH_CHILD (item, node_at(place, "finds"))
        FOR_EACH_CHILD (score, item)
            model->items.found_on[index].at[score->number] = (uint8_t)item_named(model, item->key);
}

void build_items(const Node *root, NightModel *model) {
    FOR_EACH_CHILD (weapon, node_at(root, "weapons"))
        if (first_mention(root, weapon->key))
            add_item(model, weapon);
    for (int room = 0; room < model->house.rooms; room++)
        add_finds(model, room, node_nth(node_at(root, "house"), room));
    add_finds(model, model->house.rooms + 1, node_at(root, "shed"));
    model->items.reacting = model->items.of_kind[FLAME] |
                            (model->rulings.camera_stops_charge ? model->items.of_kind[FLASH] : 0);
    model->items.on_boxcars = item_named(model, text_at(root, "boxcars"));
    model->items.bottles_at_first = number_at(root, "start.bottles");
    FOR_EACH_CHILD (place, node_at(root, "start.searched"))
        model->items.searched_at_first |= place_named(model, place);
    for (int man = 0; man < model->squad.count; man++)
        FOR_EACH_CHILD (item, node_at(node_nth(node_at(root, "squad"), man), "items")) {
            model->squad.first_items[man] |= item_named(model, item->text);
            model->plan.has_items = true;
        }
}
