#include "study/points/catalogue.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_BAND = 4, LIST_SLOTS = 2 };

int level_of_pattern(const Node *pattern, const Trait *trait) {
    const Setting *setting = trait->setting;
    const Node *node = node_at(pattern, setting->key);
    int number = node                ? node->number
                 : setting->fallback ? (int)strtol(setting->fallback, NULL, 10)
                                     : (setting->low + setting->high + 1) / 2;
    return (int)fmin(number - setting->low, trait->value_count - 1);
}

int largest_band(const Shop *shop) {
    return shop->band.setting->high < MAX_BOUGHT ? shop->band.setting->high : MAX_BOUGHT;
}

int count_purchases(const Catalogue *catalogue) {
    int count = 0;
    for (const Item *item = catalogue->items; item < catalogue->items + catalogue->item_count;
         item++)
        count += item->kind == PURCHASE && item->is_fitted && !item->is_free;
    return count;
}

double printed_cost(const Catalogue *catalogue, const double *costs, int item) {
    const int *parents = catalogue->items[item].parents;
    double cost = costs[item];
    for (int i = 0; i < MAX_PARENTS && parents[i]; i++)
        cost += costs[parents[i]];
    return cost;
}

// Weapons have figures that help, and rooms do not.
static bool names_equipment(const Node *root, const Setting *setting) {
    const Node *map = setting->type == SETTING_NAME ? node_at(root, setting->refers_to) : NULL;
    const Setting *entry = map ? map->setting->fields : NULL, *fields[MAX_FIELDS];
    int count = entry && entry->type == SETTING_GROUP ? setting_fields(entry, fields) : 0;
    while (count && !fields[count - 1]->helps)
        count--;
    return count > 0;
}

static const char *figure_change(Arena *arena, const Shop *shop, const char *path,
                                 const char *value) {
    const char *name = shop->patterns[0] ? shop->patterns[0]->key : "plain figure";
    return change_text(
        arena, arena_format(arena, "%s.%s", path_below(arena, shop->band.path, name), path), value);
}

// The names that the band's first figure can have: a gun is no melee weapon.
static Texts legal_names(Arena *arena, const DaybreakScenario *scenario, const Shop *shop,
                         const char *path, const Setting *setting, Texts given) {
    Texts names = {0};
    add_text(arena, &given, "");
    for (const char **name = names_to_try(arena, scenario, setting); *name; name++) {
        given.at[given.count - 1] = figure_change(arena, shop, path, name_text(arena, *name));
        if (is_sound(scenario, given.at, NULL))
            add_text(arena, &names, *name);
    }
    given.at[given.count - 1] = NULL;
    return names;
}

// For a side that lists no figures, the changes that give it one, with just what a figure must
// have.
static Texts plain_figure(Arena *arena, const DaybreakScenario *scenario, const Shop *shop) {
    Texts changes = {0};
    const Band *band = &shop->band;
    const Setting *fields[MAX_FIELDS];
    int count = shop->patterns[0] ? 0 : setting_fields(band->setting->fields, fields);
    if (count && node_at(band->owner, "size"))
        add_text(arena, &changes,
                 change_text(arena, path_below(arena, band->owner_path, "size"), "null"));
    for (const Setting **field = fields; field < fields + count; field++)
        if ((*field)->required && (*field)->type == SETTING_INTEGER)
            add_text(
                arena, &changes,
                figure_change(arena, shop, (*field)->key,
                              arena_format(arena, "%d", ((*field)->low + (*field)->high) / 2)));
    for (const Setting **field = fields; field < fields + count; field++) {
        Texts names = (*field)->required && (*field)->type == SETTING_NAME
                          ? legal_names(arena, scenario, shop, (*field)->key, *field, changes)
                          : (Texts){0};
        if (names.count)
            add_text(arena, &changes,
                     figure_change(arena, shop, (*field)->key, name_text(arena, names.at[0])));
    }
    return changes;
}

static void add_value(Arena *arena, Trait *trait, Value value) {
    if (trait->value_count == MAX_VALUES)
        return;
    trait->values = with_room(arena, trait->values, trait->value_count, sizeof value);
    trait->values[trait->value_count++] = value;
}

static void add_trait(Arena *arena, Shop *shop, Trait trait) {
    if (shop->slot_count + trait.slots > MAX_SLOTS)
        return;
    trait.first_slot = shop->slot_count;
    shop->slot_count += trait.slots;
    shop->traits = with_room(arena, shop->traits, shop->trait_count, sizeof trait);
    shop->traits[shop->trait_count++] = trait;
}

static Trait number_trait(Arena *arena, const Shop *shop, const Setting *field) {
    Trait trait = {field, BY_LEVEL, .slots = 1};
    for (int number = field->low; number <= field->high; number++)
        add_value(arena, &trait,
                  (Value){arena_format(arena, "%d", number),
                          arena_format(arena, "%s %d", field->key, number)});
    int counts[MAX_VALUES] = {0};
    trait.least = trait.most = trait.usual = level_of_pattern(shop->patterns[0], &trait);
    for (int i = 0; i < shop->size; i++) {
        int level = level_of_pattern(shop->patterns[i], &trait);
        trait.least = level < trait.least ? level : trait.least;
        trait.most = level > trait.most ? level : trait.most;
        trait.usual = ++counts[level] > counts[trait.usual] ? level : trait.usual;
    }
    return trait;
}

static Trait switch_trait(Arena *arena, const Setting *field) {
    Trait trait = {field, BY_SWITCH, .slots = 1};
    add_value(arena, &trait, (Value){"false"});
    add_value(arena, &trait, (Value){"true", field->key});
    return trait;
}

// A list has room for two, or for three if one of the scenario's own figures has as many.
static Trait name_trait(Arena *arena, const DaybreakScenario *scenario, const Shop *shop,
                        const Setting *field, TraitKind kind) {
    Trait trait = {field, kind, .slots = field->list_of > 1 ? LIST_SLOTS : 1};
    if (field->list_of)
        add_value(arena, &trait, (Value){0});
    for (int i = 0; i < shop->size; i++)
        if (node_count(node_at(shop->patterns[i], field->key)) > LIST_SLOTS)
            trait.slots = LIST_SLOTS + 1;
    Texts names =
        legal_names(arena, scenario, shop, field->key, field, plain_figure(arena, scenario, shop));
    const Node *entries = field->refers_to ? node_at(scenario->settings, field->refers_to) : NULL;
    for (int i = 0; i < names.count; i++)
        add_value(arena, &trait,
                  (Value){name_text(arena, names.at[i]), arena_copy(arena, names.at[i]),
                          node_entry(entries, names.at[i])});
    return trait;
}

static Trait hire_trait(Arena *arena, const ArmyList *army) {
    Trait trait = {NULL, HIRED, .slots = 1};
    for (const Hire *hire = army->hires; hire < army->hires + army->hire_count; hire++) {
        Texts parts = {0};
        FOR_EACH_CHILD (field, hire->settings) {
            Texts names = {0};
            FOR_EACH_CHILD (name, field)
                add_text(arena, &names, name_text(arena, name->text));
            add_text(
                arena, &parts,
                field->kind == NODE_LIST
                    ? arena_format(arena, "%s: [%s]", field->key, join_texts(arena, names, ", "))
                    : arena_format(arena, "%s: %s", field->key, name_text(arena, field->text)));
        }
        add_value(arena, &trait, (Value){join_texts(arena, parts, ", "), hire->name});
    }
    return trait;
}

// A figure from an army list comes whole, and can only be given attributes.
static void find_traits(Arena *arena, const DaybreakScenario *scenario, Shop *shop) {
    const Setting *fields[MAX_FIELDS];
    int count = setting_fields(shop->band.setting->fields, fields);
    bool is_hired = shop->army.hire_count;
    if (is_hired)
        add_trait(arena, shop, hire_trait(arena, &shop->army));
    for (int i = 0; i < count; i++) {
        const Setting *field = fields[i];
        bool is_plain = field->helps && !field->list_of && !same_name(field->key, "count");
        Trait trait = {0};
        if (field->list_of && (field->type == SETTING_CHOICE || names_attributes(field)))
            trait = name_trait(arena, scenario, shop, field, ANY_OF);
        else if (is_hired)
            continue;
        else if (is_plain && field->type == SETTING_INTEGER)
            trait = number_trait(arena, shop, field);
        else if (is_plain && field->type == SETTING_BOOLEAN)
            trait = switch_trait(arena, field);
        else if (names_equipment(scenario->settings, field))
            trait = name_trait(arena, scenario, shop, field, field->list_of ? SEVERAL_OF : ONE_OF);
        if (trait.value_count > 1)
            add_trait(arena, shop, trait);
    }
    for (int i = shop->trait_count - 1; i >= 0; i--) {
        const Trait *trait = &shop->traits[i];
        if (trait->kind == BY_LEVEL && trait->setting->required)
            shop->rep = trait;
        if (trait->kind == HIRED || (trait->kind == ONE_OF && trait->setting->required))
            shop->arms = trait;
    }
    shop->has_leader = shop->rep && field_of(shop->band.setting->fields, "leader");
    for (int i = 0; shop->has_leader && shop->arms && i < shop->trait_count; i++)
        if (shop->traits[i].kind == BY_SWITCH && same_name(shop->traits[i].setting->key, "star"))
            shop->star = &shop->traits[i];
    shop->star_needs_gun = shop->star && shop->arms && !shop->arms->values->entry;
    for (int i = 0; shop->star_needs_gun && i < shop->size; i++)
        shop->star_needs_gun &= number_at(shop->patterns[i], shop->arms->setting->key) >= 0;
}

static void find_patterns(Arena *arena, Shop *shop) {
    const Band *band = &shop->band;
    FOR_EACH_CHILD (figure, band->figures)
        for (int copies = node_at(figure, "count") ? number_at(figure, "count") : 1; copies;
             copies--) {
            shop->patterns = with_room(arena, (void *)shop->patterns, shop->size, sizeof(Node *));
            shop->patterns[shop->size++] = figure;
        }
    if (shop->size || !band->setting)
        return;
    int size = node_at(band->owner, "size") ? number_at(band->owner, "size") : USUAL_BAND;
    shop->size = size < band->setting->high ? size : band->setting->high;
    shop->patterns = arena_alloc(arena, sizeof(Node *) * (size_t)shop->size);
}

static void find_mentions(Arena *arena, Shop *shop, const Node *root, const Node *written,
                          const char *above) {
    FOR_EACH_CHILD (child, written->kind == NODE_MAP ? written : NULL) {
        const char *path = path_below(arena, above, child->key);
        const Node *node = find_node(root, path);
        const char *named = node && node->setting ? node->setting->refers_to : NULL;
        if (named && same_name(named, shop->band.path)) {
            shop->mentions = with_room(arena, shop->mentions, shop->mention_count, sizeof(Mention));
            shop->mentions[shop->mention_count++] = (Mention){path, node};
        } else {
            find_mentions(arena, shop, root, child, path);
        }
    }
}

bool is_kept_setting(const Shop *shop, const Node *field) {
    for (int i = 0; i < shop->trait_count; i++)
        if (shop->traits[i].setting == field->setting)
            return false;
    return field->author != BY_SUGGESTION && !same_name(field->key, "count") &&
           !same_name(field->key, "leader");
}

static bool needs_names(const Shop *shop) {
    for (int i = 0; i < shop->size && !shop->army.hire_count; i++)
        FOR_EACH_CHILD (field, shop->patterns[i])
            if (is_kept_setting(shop, field))
                return true;
    return shop->mention_count || !shop->band.is_seated;
}

static int within(int least, int value, int most) {
    return value < least ? least : value > most ? most : value;
}

static void choose_sizes(Shop *shop, int least, int most) {
    int largest = largest_band(shop);
    if (!least) {
        least = shop->army.hire_count ? 1 : within(1, shop->size - 2, largest);
        most = shop->army.hire_count ? largest : least + 3;
    }
    shop->least_size = within(1, least, largest);
    shop->most_size = within(1, most, largest);
}

Catalogue *read_catalogue(Arena *arena, const DaybreakScenario *scenario, int least_size,
                          int most_size) {
    Catalogue *catalogue = arena_alloc(arena, sizeof *catalogue);
    for (int side = 0; side < 2; side++) {
        Shop *shop = &catalogue->shops[side];
        shop->band = band_of(arena, scenario, side);
        find_patterns(arena, shop);
        if (!shop->size)
            continue;
        find_mentions(arena, shop, scenario->settings, scenario->written, "");
        if (scenario->game->army_list)
            scenario->game->army_list(scenario->settings, shop->band.owner, arena, &shop->army);
        shop->game_budget =
            shop->army.points_path ? number_at(scenario->settings, shop->army.points_path) : 0;
        find_traits(arena, scenario, shop);
        shop->keeps_names = needs_names(shop);
        choose_sizes(shop, least_size, most_size);
    }
    list_items(arena, catalogue);
    return catalogue;
}
