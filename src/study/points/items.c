// The lines of a price list, their names, and where a printed list shows them.
#include "base/text.h"
#include "engine/digest.h"
#include "study/index.h"
#include "study/points/catalogue.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Catalogue *catalogue;
    Shop *shop;
    const char *prefix; // of names, where each side has a list of its own
    Index named;
} Lister;

// Sides that share a list share its items, and `price` offers those that either would.
static int add_item(Lister *lister, Item item) {
    Catalogue *catalogue = lister->catalogue;
    item.name = arena_format(lister->arena, "%s%s", lister->prefix, item.name);
    if (item.table && *lister->prefix)
        item.table =
            arena_format(lister->arena, "%s: %s", item.table, lister->shop->band.owner->key);
    int *known = find_in_index(&lister->named, hash_text(item.name));
    if (known) {
        catalogue->items[*known].is_fitted |= item.is_fitted;
        return *known;
    }
    known = arena_alloc(lister->arena, sizeof *known);
    add_to_index(&lister->named, hash_text(item.name), known);
    catalogue->items =
        with_room(lister->arena, catalogue->items, catalogue->item_count, sizeof item);
    catalogue->items[catalogue->item_count] = item;
    return *known = catalogue->item_count++;
}

static bool has_table(const Shop *shop) {
    return shop->rep && shop->arms;
}

// Levels beyond the scenario's own are offered for one step.
static bool is_offered(const Trait *trait, int level) {
    return level >= trait->least - 1 && level <= trait->most + 1;
}

static void add_figure_item(Lister *lister) {
    Shop *shop = lister->shop;
    Texts plain = {0};
    for (const Trait *trait = shop->traits; trait < shop->traits + shop->trait_count; trait++)
        if (trait->kind == BY_LEVEL || trait->kind == ONE_OF)
            add_text(lister->arena, &plain,
                     trait->kind == ONE_OF ? trait->values[trait->usual].text
                                           : trait->values[trait->usual].words);
    const char *name =
        arena_format(lister->arena, "figure (%s)", join_texts(lister->arena, plain, ", "));
    shop->figure_item =
        add_item(lister, (Item){name, "figure", .is_fitted = true,
                                .table = has_table(shop) ? NULL : "Figures", name, "cost"});
}

static Item item_for(const Lister *lister, const Trait *trait, int index) {
    const Shop *shop = lister->shop;
    const Value *value = &trait->values[index];
    Item item = {value->words, value->words, .is_fitted = true, .column = "cost"};
    if (trait->kind == HIRED) {
        item.hire = &shop->army.hires[index];
        item.helps = 1;
    } else if (trait->kind == BY_LEVEL) {
        item.is_fitted = is_offered(trait, index);
    } else if (trait->kind == BY_SWITCH) {
        item.helps = trait->setting->helps;
        item.usual_most = !shop->star && same_name(trait->setting->key, "star");
    } else {
        item.name = arena_format(lister->arena, "%s: %s", trait->setting->key, value->text);
        item.helps = trait->kind == ONE_OF ? 0 : number_at(value->entry, "drawback") ? -1 : 1;
    }
    bool is_upgrade = trait->kind == BY_SWITCH || trait->kind == ANY_OF;
    item.is_free = (trait->kind == BY_LEVEL || trait->kind == ONE_OF) && index == trait->usual;
    item.row = is_upgrade ? value->words : item.name;
    item.table = is_upgrade || has_table(shop) ? "Upgrades" : "Figures";
    if (has_table(shop) && (trait == shop->rep || trait == shop->arms))
        item.parents[0] = shop->figure_item;
    if (item.is_free || item.parents[0] || trait == shop->star)
        item.table = NULL;
    return item;
}

// A good gun is worth more in good hands.
static void add_rep_items(Lister *lister, const Trait *trait, int index) {
    const Shop *shop = lister->shop;
    const Trait *rep = shop->rep;
    Value *value = &trait->values[index];
    const char *name = item_for(lister, trait, index).name;
    for (int level = 0; level < rep->value_count; level++) {
        const Value *at = &rep->values[level];
        int item =
            add_item(lister, (Item){arena_format(lister->arena, "%s with %s", at->words, name),
                                    NULL,
                                    CORRECTION,
                                    is_offered(rep, level),
                                    level == rep->usual || index == trait->usual,
                                    .table = "Figures",
                                    value->words,
                                    at->words,
                                    {shop->figure_item, at->item, value->item}});
        value->rep_items = level ? value->rep_items : item;
    }
}

static void add_star_items(Lister *lister) {
    Shop *shop = lister->shop;
    const Trait *rep = shop->rep, *arms = shop->arms;
    for (int i = 0; i < arms->value_count * rep->value_count; i++) {
        int weapon = i / rep->value_count, level = i % rep->value_count;
        const char *words = rep->values[level].words;
        int item =
            add_item(lister, (Item){arena_format(lister->arena, "star with %s and %s", words,
                                                 item_for(lister, arms, weapon).name),
                                    NULL,
                                    CORRECTION,
                                    is_offered(rep, level) && (weapon || !shop->star_needs_gun),
                                    level == rep->usual && weapon == shop->star_needs_gun,
                                    1,
                                    .table = "A Star adds",
                                    arms->values[weapon].words,
                                    words,
                                    {shop->star->values[1].item},
                                    .is_rare = true});
        shop->star_items = i ? shop->star_items : item;
    }
}

static void add_leader_items(Lister *lister) {
    const Trait *rep = lister->shop->rep;
    for (int level = 0; level < rep->value_count; level++) {
        Value *value = &rep->values[level];
        value->role_items[LEADER_ROLE] = add_item(
            lister,
            (Item){arena_format(lister->arena, "leader with %s", value->words), NULL, CORRECTION,
                   is_offered(rep, level), .table = "Figures", "a leader adds", value->words,
                   .follows = level ? value[-1].role_items[LEADER_ROLE] : NO_ITEM});
    }
}

static void add_role_items(Lister *lister, const Trait *trait, int index) {
    const Shop *shop = lister->shop;
    Value *value = &trait->values[index];
    Item own = item_for(lister, trait, index);
    const Value *none = has_table(shop) && !shop->arms->values->entry ? shop->arms->values : NULL;
    const char *const names[ROLES] = {shop->has_leader ? "leader" : NULL,
                                      shop->star ? "star" : NULL, none ? none->words : NULL};
    for (int role = 0; role < ROLES; role++) {
        if (!names[role])
            continue;
        Item item = {arena_format(lister->arena, "%s with %s", names[role], own.name),
                     NULL,
                     CORRECTION,
                     true,
                     .table = own.table,
                     own.row,
                     arena_format(lister->arena, role == UNARMED_ROLE ? "if %s, add" : "for a %s",
                                  role == STAR_ROLE ? "Star" : names[role])};
        item.parents[0] = role == UNARMED_ROLE ? NO_ITEM : value->item;
        item.parents[1] = role == STAR_ROLE ? value->role_items[LEADER_ROLE] : NO_ITEM;
        value->role_items[role] = add_item(lister, item);
    }
}

static bool sides_differ(Arena *arena, const Shop *shops) {
    FOR_EACH_CHILD (field, shops[0].band.owner)
        if (field != shops[0].band.figures && !same_name(field->key, "size") &&
            !same_name(field->key, "band") &&
            strcmp(value_text(arena, field),
                   value_text(arena, node_at(shops[1].band.owner, field->key))) != 0)
            return true;
    return false;
}

// A class that is quick to run is no weakness under a leader who never fails.
static void add_handicap_items(Lister *lister) {
    Shop *shop = lister->shop;
    const Trait *rep = shop->rep;
    const char *row = arena_format(lister->arena, "%s adds", shop->band.owner->key);
    for (int level = 0; level < rep->value_count + !!shop->star; level++) {
        bool is_star = level == rep->value_count;
        const char *words = is_star ? "star" : rep->values[level].words;
        int item =
            add_item(lister, (Item){arena_format(lister->arena, "handicap with leader %s", words),
                                    NULL, CORRECTION, is_star || is_offered(rep, level),
                                    level == rep->most, .table = "The handicap, by leader", row,
                                    is_star ? "and if a Star" : words});
        shop->handicap_items = level ? shop->handicap_items : item;
    }
}

static void add_size_items(Lister *lister) {
    Shop *shop = lister->shop;
    for (int size = 1; size <= largest_band(shop); size++) {
        const char *figures = arena_format(lister->arena, "%d figure%s", size, size > 1 ? "s" : "");
        int item =
            add_item(lister, (Item){arena_format(lister->arena, "band of %s", figures), NULL,
                                    BAND_SIZE, size >= shop->least_size && size <= shop->most_size,
                                    .table = "Band sizes", "a band adds", figures});
        shop->size_items = size > 1 ? shop->size_items : item;
    }
}

#define FOR_EACH_VALUE(trait, index, shop)                                                         \
    for (const Trait *trait = (shop)->traits; (trait) < (shop)->traits + (shop)->trait_count;      \
         (trait)++)                                                                                \
        for (int index = !(trait)->values[0].words; (index) < (trait)->value_count; (index)++)

static void add_shop_items(Lister *lister) {
    Shop *shop = lister->shop;
    if (!shop->army.hire_count)
        add_figure_item(lister);
    FOR_EACH_VALUE(trait, index, shop)
    trait->values[index].item = add_item(lister, item_for(lister, trait, index));
    for (int index = 0; has_table(shop) && index < shop->arms->value_count; index++)
        add_rep_items(lister, shop->arms, index);
    if (shop->has_leader)
        add_leader_items(lister);
    if (shop->star)
        add_star_items(lister);
    FOR_EACH_VALUE(trait, index, shop)
    if (trait != shop->star && (trait->kind == BY_SWITCH || trait->kind == ANY_OF))
        add_role_items(lister, trait, index);
    if (!shop->army.hire_count)
        add_size_items(lister);
    if (shop == lister->catalogue->shops && shop->has_leader && shop[1].size &&
        sides_differ(lister->arena, shop))
        add_handicap_items(lister);
}

// Every band has one size and one leader, so the lowest of each is what the rest add to.
static void free_the_lowest(Item *items, int first, int count) {
    for (int i = first; first && i < first + count; i++)
        if (items[i].is_fitted) {
            items[i].is_free = true;
            return;
        }
}

void list_items(Arena *arena, Catalogue *catalogue) {
    Lister lister = {arena, catalogue, .prefix = "", {arena}};
    Shop *shops = catalogue->shops;
    catalogue->items = NULL;
    catalogue->item_count = 0;
    add_item(&lister, (Item){"handicap", NULL, CORRECTION, true});
    if (shops[0].star && shops[1].star)
        shops[0].star_needs_gun = shops[1].star_needs_gun =
            shops[0].star_needs_gun && shops[1].star_needs_gun;
    for (int side = 0; side < 2; side++) {
        Shop *shop = lister.shop = &shops[side];
        bool stands_alone = shop->band.is_seated || !shops[!side].size;
        shop->handicap_items = NO_ITEM;
        lister.prefix = stands_alone ? "" : arena_format(arena, "%s ", shop->band.owner->key);
        // Sides that may change places measure from the same plain figure.
        for (int i = 0; side && shop->band.is_seated && i < shop->trait_count; i++)
            for (int other = 0; other < shops[0].trait_count; other++)
                if (shops[0].traits[other].setting == shop->traits[i].setting)
                    shop->traits[i].usual = shops[0].traits[other].usual;
        if (shop->size)
            add_shop_items(&lister);
    }
    for (const Shop *shop = shops; shop < shops + 2; shop++) {
        if (shop->size_items)
            free_the_lowest(catalogue->items, shop->size_items, largest_band(shop));
        if (shop->has_leader)
            free_the_lowest(catalogue->items, shop->rep->values[0].role_items[LEADER_ROLE],
                            shop->rep->value_count);
    }
}
