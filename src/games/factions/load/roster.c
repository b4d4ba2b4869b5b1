#include "games/factions/load/roster.h"

#include "base/text.h"
#include "games/factions/load/attributes.h"
#include "games/factions/load/names.h"
#include "games/factions/load/settings.h"
#include "games/factions/rules/attack.h"
#include "games/factions/rules/kits.h"
#include "games/places.h"

static void imply_from_class(Arena *arena, const Node *root, Node *model) {
    const Node *class = node_entry(node_at(root, "classes"), text_at(model, "class"));
    for (int i = 0; i <= STAT_COUNT; i++) {
        const char *key = i < STAT_COUNT ? stat_names[i] : "health";
        if (node_at(class, key))
            node_imply(arena, model, key, text_at(class, key));
    }
    const Node *first = node_first(node_at(class, "weapon_sets"));
    Node *weapons = node_imply(arena, model, "weapons", NULL);
    if (!weapons || !first || !first->key)
        return;
    weapons->first = split_weapon_set(arena, first->key, model->key_at)->first;
    FOR_EACH_CHILD (name, weapons) {
        const Node *weapon = find_weapon(arena, node_at(root, "weapons"), name->text);
        name->text = weapon ? weapon->key : name->text;
    }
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

// Once it is filled in, a band lists its crew's models, and another crew's would join them.
static void check_one_crew(const Node *root, const Node *side, Problems *problems) {
    const Node *crew = node_at(side, "crew");
    const char *bands = text_at(node_entry(node_at(root, "bands"), text_at(side, "band")), "crew");
    if (crew && crew->text && *bands && !same_name(bands, crew->text))
        mistake(problems, crew->at,
                "side '%s' names the crew '%s', but its band starts from '%s'. Keep the band or "
                "the crew.",
                side->key, crew->text, bands);
}

void prepare_factions(Node *root, Problems *problems) {
    Arena *arena = problems->arena;
    const Node *crews = node_at(root, "crews");
    FOR_EACH_CHILD (side, node_at(root, "sides")) {
        if (side->kind != NODE_MAP || !side->key)
            continue;
        if (!node_entry(side, "models") && node_entry(crews, side->key))
            node_imply(arena, side, "crew", side->key);
        check_one_crew(root, side, problems);
        const Node *crew = node_entry(crews, text_at(side, "crew"));
        if (crew && crew->kind == NODE_MAP)
            start_from_crew(arena, side, crew);
        respell_models(arena, root, side);
        FOR_EACH_CHILD (model, node_at(side, "models"))
            imply_from_class(arena, root, model);
    }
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

Weapon read_weapon(const Factions *factions, const Node *root, const Node *entry) {
    static const Stat usual[] = {[MELEE_WEAPON] = STRENGTH,
                                 [PISTOL] = AGILITY,
                                 [RIFLE] = PERCEPTION,
                                 [HEAVY_WEAPON] = STRENGTH,
                                 [GRENADE] = AGILITY};
    WeaponType type = (WeaponType)number_at(entry, "type");
    Stat stat = node_at(entry, "stat") ? (Stat)number_at(entry, "stat") : usual[type];
    bool is_makeshift =
        entry == node_nth(node_at(root, "weapons"), number_at(root, "rules.makeshift"));
    Named named = {0};
    add_named(root, entry, &named);
    return (Weapon){
        .type = type,
        .stat = stat,
        .dice = number_at(entry, "dice"),
        .printed_range = number_at(entry, "range"),
        .reinforcements = number_at(entry, "reinforcements"),
        .reinforces = number_at(entry, "reinforces"),
        .facts = bit(MELEE_USED + type) | (is_makeshift ? bit(MAKESHIFT_USED) : 0) |
                 (stat == PERCEPTION ? bit(PERCEPTION_TESTED) : 0),
        .name = entry->key,
        .own = holdings_of(&factions->effects, &named),
    };
}

Weapon read_makeshift(const Factions *factions, const Node *root, const Profile *bearer) {
    Weapon makeshift = read_weapon(
        factions, root, node_nth(node_at(root, "weapons"), number_at(root, "rules.makeshift")));
    AttributeBits blades = attributes_asking(factions, MAKESHIFT_USED);
    for (const Weapon *one = bearer->weapons; one < bearer->weapons + bearer->weapon_count; one++)
        FOR_EACH_ATTRIBUTE (blade, one->own.has & blades) {
            makeshift.own.has |= (AttributeBits)1 << blade;
            makeshift.own.x[blade] = one->own.x[blade];
            makeshift.is_blade = true;
            makeshift.name = one->name;
        }
    return makeshift;
}

Profile read_profile(const Factions *factions, const Node *root, const Node *class,
                     const Node *model) {
    const Node *stats = model ? model : class;
    Named named = {0};
    add_named(root, class, &named);
    add_named(root, model, &named);
    Profile profile = {
        .health = number_at(stats, "health"),
        .rank = (Rank)number_at(class, "rank"),
        .class = number_at(model, "class"),
        .own = holdings_of(&factions->effects, &named),
        .start_fate = starting_fate(model),
        .start_wounds = {number_at(model, "harm"), number_at(model, "injuries"),
                         number_at(model, "fatigue")},
        .is_placed = node_at(model, "x"),
        .start = entry_point(model),
    };
    for (int i = 0; i < STAT_COUNT; i++)
        profile.printed_stats[i] = number_at(stats, stat_names[i]);
    bool has_melee_weapon = false;
    FOR_EACH_CHILD (name, node_at(model, "weapons")) {
        Weapon *weapon = &profile.weapons[profile.weapon_count++];
        *weapon = read_weapon(factions, root, node_nth(node_at(root, "weapons"), name->number));
        has_melee_weapon |= weapon->type == MELEE_WEAPON;
    }
    if (!has_melee_weapon) {
        profile.weapons[profile.weapon_count] = read_makeshift(factions, root, &profile);
        profile.weapon_count++;
    }
    apply_attributes(factions, &profile);
    return profile;
}
