#include "games/night/load/figures.h"

#include "games/night/load/attributes.h"
#include "games/night/load/plan.h"

int count_figures(const Node *band) {
    int count = 0;
    FOR_EACH_CHILD (entry, band)
        count += number_at(entry, "count");
    return count;
}

// `copy` counts from 1.
static const char *name_of(const Node *entry, int copy, Arena *arena) {
    return number_at(entry, "count") > 1 ? arena_format(arena, "%s_%d", entry->key, copy)
                                         : entry->key;
}

static void validate_band(const Node *band, int most, Problems *problems) {
    int count = 0;
    FOR_EACH_CHILD (entry, band) {
        int copies = number_at(entry, "count");
        if (count <= most && (count += copies) > most)
            mistake(problems, entry->key_at, "the %s has %d figures, and takes at most %d.",
                    band->key, count_figures(band), most);
        for (int copy = 1; copies > 1 && copy <= copies; copy++) {
            const Node *namesake = node_entry(band, name_of(entry, copy, problems->arena));
            if (number_at(namesake, "count") == 1)
                mistake(problems, entry->key_at,
                        "one of these would be called '%s', as another figure is. Rename either.",
                        namesake->key);
        }
    }
}

static void expect_kind(const Node *root, const Node *name, WeaponKind kind, const char *what,
                        Problems *problems) {
    const Node *given =
        name ? node_at(node_entry(node_at(root, "weapons"), name->text), "kind") : NULL;
    if (given && given->number != (int)kind)
        mistake(problems, name->author == BY_USER ? name->at : given->at,
                "'%s' is used as %s, but its kind is %s.", name->text, what, given->text);
}

void validate_figures(const Node *root, Problems *problems) {
    validate_band(node_at(root, "squad"), MAX_SQUAD, problems);
    validate_band(node_at(root, "pack"), MAX_PACK, problems);
    int werewolves = count_figures(node_at(root, "pack")),
        turns_at = number_at(root, "bite.turns_at");
    bool has_anyone = !node_first(node_at(root, "squad"));
    FOR_EACH_CHILD (man, node_at(root, "squad")) {
        has_anyone |= number_at(man, "count") && number_at(man, "state") < OUT_OF_FIGHT;
        if (number_at(man, "state") == TURNED && !has_trait(root, man, BITTEN))
            mistake(problems, node_at(man, "state")->at,
                    "%s cannot have turned, as he is not bitten. Add that attribute.", man->key);
        FOR_EACH_CHILD (gun, node_at(man, "weapons"))
            expect_kind(root, gun, GUN, "a gun", problems);
        expect_kind(root, node_at(man, "melee_weapon"), BLADE, "a melee weapon", problems);
        if (has_trait(root, man, BITTEN) && werewolves <= MAX_PACK &&
            (werewolves += number_at(man, "count")) > MAX_PACK)
            mistake(problems, man->key_at,
                    "the pack and the bitten come to more than %d werewolves.", MAX_PACK);
        if (has_trait(root, man, BITTEN) && turns_at && number_at(man, "rep") >= turns_at)
            warning(problems, man->key_at,
                    "%s is bitten and already Rep %d, so he turns on the first doubles.", man->key,
                    number_at(man, "rep"));
    }
    if (!has_anyone && !problems->mistakes)
        mistake(problems, node_at(root, "squad")->key_at,
                "nobody in the squad can fight. Let someone start ready.");
}

static void add_werewolf(NightModel *model, const char *name, const Node *entry) {
    Pack *pack = &model->pack;
    int index = pack->count++, rep = number_at(entry, "rep");
    model->names.pack[index] = name;
    pack->rep.at[index] = (uint8_t)rep;
    pack->impact.at[index] = (uint8_t)number_at(entry, "impact");
    pack->regenerated_at_first |= (uint16_t)(number_at(entry, "regenerated") << index);
    pack->alphas |= (uint16_t)(number_at(entry, "alpha") << index);
    add_bearer(model, model->attributes.born_with[PACK], entry, index);
    for (int die = 1; die <= rep; die++)
        set_word(&pack->acting_on, die, word_at(&pack->acting_on, die) | 1U << index);
}

static const Node *weapon_named(const Node *root, const Node *name) {
    return name ? node_nth(node_at(root, "weapons"), name->number) : NULL;
}

void set_weapon(NightModel *model, WeaponTables *tables, int index, const Node *root,
                const Node *weapon) {
    tables->range.at[index] = (uint8_t)number_at(weapon, "range");
    tables->impact.at[index] = (uint8_t)number_at(weapon, "impact");
    if (number_at(weapon, "kind") != GUN)
        return;
    Squad *squad = &model->squad;
    int shots = fires_single_shots(root, weapon) ? 1 : number_at(weapon, "targets");
    int dice = number_at(weapon, "scatters") && number_at(root, "rulings.shotgun_dice") ? 2 * shots
                                                                                        : shots;
    tables->dice.at[index] = (uint8_t)dice;
    tables->shots.at[index] = (uint8_t)shots;
    squad->most_gun_dice = dice > squad->most_gun_dice ? dice : squad->most_gun_dice;
    squad->most_shots = shots > squad->most_shots ? shots : squad->most_shots;
}

static void add_gun(NightModel *model, const Node *root, int man, int which, const Node *gun) {
    Squad *squad = &model->squad;
    int index = man + MAX_SQUAD * which;
    model->names.guns[index] = gun->key;
    squad->has_gun[which] |= (uint16_t)(1 << man);
    squad->has_pistol[which] |= (uint16_t)((number_at(gun, "hands") == 1) << man);
    set_weapon(model, &squad->guns, index, root, gun);
    add_bearer(model, model->attributes.on_own_weapons[which], gun, man);
}

static void add_squaddie(NightModel *model, const Node *root, const Node *entry,
                         const char *own_name, Arena *arena) {
    Squad *squad = &model->squad;
    int man = squad->count++, which = 0;
    model->names.squad[man] = own_name;
    squad->entry[man] = (uint8_t)node_index(node_at(root, "squad"), entry->key);
    for (int i = 0; i < REP_PLANES; i++)
        squad->rep[i] |= (uint16_t)((number_at(entry, "rep") >> i & 1) << man);
    for (int i = 0; i < TRAIT_COUNT; i++)
        squad->with[i] |= (uint16_t)(has_trait(root, entry, (Trait)i) << man);
    add_bearer(model, model->attributes.born_with[SQUAD], entry, man);
    squad->at_first[number_at(entry, "state")] |= (uint16_t)(1 << man);
    squad->luck_used |= (uint16_t)(number_at(entry, "luck_used") << man);
    squad->first_room[man] = (uint16_t)(1 << number_at(entry, "room"));
    const Node *blade = weapon_named(root, node_at(entry, "melee_weapon"));
    squad->melee_impact.at[man] = (uint8_t)number_at(blade, "impact");
    add_bearer(model, model->attributes.on_own_weapons[OWN_BLADE], blade, man);
    FOR_EACH_CHILD (name, node_at(entry, "weapons"))
        add_gun(model, root, man, which++, weapon_named(root, name));
    if (squad->with[BITTEN] >> man & 1) {
        squad->turns_into.at[man] = (uint8_t)model->pack.count;
        model->pack.at_first |=
            (uint16_t)((number_at(entry, "state") == TURNED) << model->pack.count);
        add_werewolf(model, arena_format(arena, "%s (turned)", own_name), node_at(root, "bite"));
    }
}

void build_figures(const Node *root, NightModel *model, Arena *arena) {
    FOR_EACH_CHILD (entry, node_at(root, "pack"))
        for (int copy = 1; copy <= number_at(entry, "count"); copy++)
            add_werewolf(model, name_of(entry, copy, arena), entry);
    model->pack.at_first = (uint16_t)((1 << model->pack.count) - 1);
    model->pack.is_cunning = number_at(root, "tactic");
    model->squad.most_shots = 1; // a flame or a bomb rolls one damage die
    model->squad.turns_at_rep = number_at(root, "bite.turns_at");
    FOR_EACH_CHILD (entry, node_at(root, "squad"))
        for (int copy = 1; copy <= number_at(entry, "count"); copy++)
            add_squaddie(model, root, entry, name_of(entry, copy, arena), arena);
}

const Node *squaddie_entry(const Node *root, const NightModel *model, int man) {
    return node_nth(node_at(root, "squad"), model->squad.entry[man]);
}

uint16_t squaddies_named(const NightModel *model, const Node *names) {
    unsigned named = 0;
    FOR_EACH_CHILD (name, names)
        for (int man = 0; man < model->squad.count; man++)
            named |= (unsigned)(model->squad.entry[man] == name->number) << man;
    return (uint16_t)named;
}
