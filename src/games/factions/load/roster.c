#include "games/factions/load/roster.h"

#include "base/text.h"
#include "games/factions/load/names.h"
#include "games/factions/load/settings.h"
#include "games/places.h"

static void imply_from_class(Arena *arena, Node *model, const Node *class) {
    for (int i = 0; i <= STAT_COUNT; i++) {
        const char *key = i < STAT_COUNT ? stat_names[i] : "health";
        if (node_at(class, key))
            node_imply(arena, model, key, text_at(class, key));
    }
    const Node *first = node_first(node_at(class, "weapon_sets"));
    Node *weapons = node_imply(arena, model, "weapons", NULL);
    if (weapons && first && first->key)
        weapons->first = split_weapon_set(arena, first->key, model->key_at)->first;
}

// Lays the side's own models over those of its crew.
static void start_from_crew(Arena *arena, Node *side, const Node *crew) {
    Node *copy = node_new(arena, NODE_MAP, side->key, side->key_at);
    Node *models = node_clone(arena, crew);
    node_set_author(models, BY_RULEBOOK);
    models->key = "models";
    node_append(copy, models);
    Node *own = node_clone(arena, side);
    own->replaces = false;
    side->first = node_merge(copy, own)->first;
}

void prepare_factions(Node *root, Problems *problems) {
    Arena *arena = problems->arena;
    const Node *crews = node_at(root, "crews");
    FOR_EACH_CHILD (side, node_at(root, "sides")) {
        if (side->kind != NODE_MAP || !side->key)
            continue;
        if (!node_entry(side, "models") && node_entry(crews, side->key))
            node_imply(arena, side, "crew", side->key);
        const Node *crew = node_entry(crews, text_at(side, "crew"));
        if (crew && crew->kind == NODE_MAP)
            start_from_crew(arena, side, crew);
        respell_models(arena, root, side);
        FOR_EACH_CHILD (model, node_at(side, "models"))
            imply_from_class(arena, model,
                             node_entry(node_at(root, "classes"), text_at(model, "class")));
    }
}

Weapon read_weapon(const Node *entry) {
    static const Stat usual[] = {[MELEE_WEAPON] = STRENGTH,
                                 [PISTOL] = AGILITY,
                                 [RIFLE] = PERCEPTION,
                                 [HEAVY_WEAPON] = STRENGTH,
                                 [GRENADE] = AGILITY};
    WeaponType type = (WeaponType)number_at(entry, "type");
    return (Weapon){
        .type = type,
        .stat = node_at(entry, "stat") ? (Stat)number_at(entry, "stat") : usual[type],
        .range = number_at(entry, "range"),
        .dice = number_at(entry, "dice"),
        .aim = number_at(entry, "aim"),
        .area = number_at(entry, "area"),
        .storm = number_at(entry, "storm"),
        .unwieldy = number_at(entry, "unwieldy"),
        .reinforcements = number_at(entry, "reinforcements"),
        .cqb = number_at(entry, "cqb"),
        .fast = number_at(entry, "fast"),
        .slow = number_at(entry, "slow"),
        .wind_up = number_at(entry, "wind_up"),
        .bladed = number_at(entry, "bladed"),
        .irradiate = number_at(entry, "irradiate"),
        .one_and_done = number_at(entry, "one_and_done"),
        .reinforces = number_at(entry, "reinforces"),
        .critical = (Critical)number_at(entry, "critical"),
        .critical_x = number_at(entry, "critical_x"),
        .name = entry->key,
    };
}

DamageRules read_damage_rules(const Node *root) {
    return (DamageRules){
        .harm_limit = number_at(root, "rules.harm_limit"),
        .pierce_lowers_doubling = number_at(root, "rulings.pierce_lowers_doubling"),
        .maim_can_injure = number_at(root, "rulings.maim_can_injure"),
        .poison_injures_once = number_at(root, "rulings.poison_injures_once"),
    };
}

Profile read_stats(const Node *entry) {
    Profile profile = {.health = number_at(entry, "health")};
    for (int i = 0; i < STAT_COUNT; i++)
        profile.stats[i] = number_at(entry, stat_names[i]);
    return profile;
}

const Node *class_of(const Node *root, const Node *model) {
    return node_nth(node_at(root, "classes"), number_at(model, "class"));
}

static bool is_set_of(Arena *arena, const Node *root, const Node *set, const Node *carried) {
    const Node *names = split_weapon_set(arena, set->key, set->key_at);
    int shared = 0;
    FOR_EACH_CHILD (name, names) {
        const Node *weapon = find_weapon(arena, node_at(root, "weapons"), name->text);
        FOR_EACH_CHILD (one, weapon ? carried : NULL)
            shared += same_name(one->text, weapon->key);
    }
    return shared == node_count(names) && shared == node_count(carried);
}

const Node *weapon_set_of(Arena *arena, const Node *root, const Node *model) {
    FOR_EACH_CHILD (set, node_at(class_of(root, model), "weapon_sets"))
        if (is_set_of(arena, root, set, node_at(model, "weapons")))
            return set;
    return NULL;
}

int rating_of(Arena *arena, const Node *root, const Node *model) {
    const Node *stated = node_at(model, "rating");
    if (stated || (stated = weapon_set_of(arena, root, model)))
        return stated->number;
    int dearest = 0;
    FOR_EACH_CHILD (set, node_at(class_of(root, model), "weapon_sets"))
        dearest = greater(dearest, set->number);
    return dearest;
}

Fate starting_fate(const Node *model) {
    return node_at(model, "state") ? (Fate)number_at(model, "state") : FATE_ON_TABLE;
}

Profile read_profile(Arena *arena, const Node *root, const Node *model) {
    const Node *weapons = node_at(root, "weapons");
    Profile profile = read_stats(model);
    profile.class = number_at(model, "class");
    profile.rank = (Rank)number_at(class_of(root, model), "rank");
    profile.rating = rating_of(arena, root, model);
    profile.start_fate = starting_fate(model);
    profile.start_wounds = (Wounds){number_at(model, "harm"), number_at(model, "injuries"),
                                    number_at(model, "fatigue")};
    profile.is_placed = node_at(model, "x");
    profile.start = entry_point(model);
    Weapon makeshift = read_weapon(node_nth(weapons, number_at(root, "rules.makeshift")));
    bool has_melee_weapon = false;
    FOR_EACH_CHILD (name, node_at(model, "weapons")) {
        Weapon weapon = read_weapon(node_nth(weapons, name->number));
        profile.weapons[profile.weapon_count++] = weapon;
        has_melee_weapon |= weapon.type == MELEE_WEAPON;
        if (weapon.bladed) {
            makeshift.critical = PIERCE;
            makeshift.bladed = true;
            makeshift.name = weapon.name;
        }
    }
    if (!has_melee_weapon)
        profile.weapons[profile.weapon_count++] = makeshift;
    return profile;
}
