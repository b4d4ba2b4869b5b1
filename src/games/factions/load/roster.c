#include "games/factions/load/roster.h"

#include "base/text.h"
#include "games/factions/load/settings.h"

#include <stdio.h>
#include <string.h>

// A weapon set's name is its weapons with a + between. Takes the next one off the front of `set`.
typedef struct {
    char text[4 * MAX_NAME_LENGTH + 1];
} Name;

static bool next_in_set(const char **set, Name *name) {
    *set += strspn(*set, "+ ");
    int length = (int)strcspn(*set, "+");
    snprintf(name->text, sizeof name->text, "%.*s", length, *set);
    *set += length;
    return length > 0;
}

static void imply_from_class(Arena *arena, Node *model, const Node *class) {
    for (int i = 0; i <= STAT_COUNT; i++) {
        const char *key = i < STAT_COUNT ? stat_names[i] : "health";
        if (node_at(class, key))
            node_imply(arena, model, key, text_at(class, key));
    }
    const Node *first = node_first(node_at(class, "weapon_sets"));
    Node *weapons = node_imply(arena, model, "weapons", NULL);
    Name name;
    for (const char *set = first && first->key ? first->key : "";
         weapons && next_in_set(&set, &name);) {
        Node *weapon = node_new(arena, NODE_TEXT, NULL, model->key_at);
        weapon->text = arena_copy(arena, name.text);
        node_append(weapons, weapon);
    }
}

// Lays the side's own models over those of its crew.
static void start_from_crew(Arena *arena, Node *side, const Node *crew) {
    Node *copy = node_new(arena, NODE_MAP, side->key, side->key_at);
    Node *models = node_clone(arena, crew);
    node_set_author(models, BY_RULEBOOK);
    models->key = "models";
    node_append(copy, models);
    side->first = node_merge(copy, node_clone(arena, side))->first;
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

static bool is_set_of(const char *set, const Node *weapons) {
    int count = 0, carried = 0;
    for (Name name; next_in_set(&set, &name); count++)
        FOR_EACH_CHILD (weapon, weapons)
            carried += same_name(weapon->text, name.text);
    return count == carried && count == node_count(weapons);
}

const Node *weapon_set_of(const Node *root, const Node *model) {
    FOR_EACH_CHILD (set, node_at(class_of(root, model), "weapon_sets"))
        if (is_set_of(set->key, node_at(model, "weapons")))
            return set;
    return NULL;
}

int rating_of(const Node *root, const Node *model) {
    const Node *stated = node_at(model, "rating");
    if (stated || (stated = weapon_set_of(root, model)))
        return stated->number;
    int dearest = 0;
    FOR_EACH_CHILD (set, node_at(class_of(root, model), "weapon_sets"))
        dearest = greater(dearest, set->number);
    return dearest;
}

Profile read_profile(const Node *root, const Node *model) {
    const Node *weapons = node_at(root, "weapons");
    Profile profile = read_stats(model);
    profile.class = number_at(model, "class");
    profile.rank = (Rank)number_at(class_of(root, model), "rank");
    profile.rating = rating_of(root, model);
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
