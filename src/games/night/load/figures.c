#include "games/night/load/figures.h"

#include "games/night/load/plan.h"

static void expect_kind(const Node *root, const Node *name, WeaponKind kind, const char *what,
                        Problems *problems) {
    const Node *given =
        name ? node_at(node_entry(node_at(root, "weapons"), name->text), "kind") : NULL;
    if (given && given->number != (int)kind)
        mistake(problems, name->author == BY_USER ? name->at : given->at,
                "'%s' is used as %s, but its kind is %s.", name->text, what, given->text);
}

void validate_figures(const Node *root, Problems *problems) {
    int werewolves = node_count(node_at(root, "pack")), turns_at = number_at(root, "bite.turns_at");
    bool has_anyone = !node_first(node_at(root, "squad"));
    FOR_EACH_CHILD (man, node_at(root, "squad")) {
        has_anyone |= number_at(man, "state") < OUT_OF_FIGHT;
        if (number_at(man, "state") == TURNED && !(set_at(man, "attributes") >> BITTEN & 1))
            mistake(problems, node_at(man, "state")->at,
                    "%s cannot have turned, as he is not bitten. Add that attribute.", man->key);
        FOR_EACH_CHILD (gun, node_at(man, "weapons"))
            expect_kind(root, gun, GUN, "a gun", problems);
        expect_kind(root, node_at(man, "melee_weapon"), BLADE, "a melee weapon", problems);
        if ((set_at(man, "attributes") >> BITTEN & 1) && ++werewolves == MAX_PACK + 1)
            mistake(problems, man->key_at,
                    "the pack and the bitten come to more than %d werewolves.", MAX_PACK);
        if ((set_at(man, "attributes") >> BITTEN & 1) && turns_at &&
            number_at(man, "rep") >= turns_at)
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
    for (int die = 1; die <= rep; die++)
        set_word(&pack->acting_on, die, word_at(&pack->acting_on, die) | 1U << index);
}

static const Node *weapon_named(const Node *root, const Node *name) {
    return name ? node_nth(node_at(root, "weapons"), name->number) : NULL;
}

static void add_gun(NightModel *model, const Node *root, int man, int which, const Node *gun) {
    Squad *squad = &model->squad;
    int index = man + MAX_SQUAD * which,
        shots = fires_single_shots(root, gun) ? 1 : number_at(gun, "targets");
    int dice =
        number_at(gun, "scatters") && number_at(root, "rulings.shotgun_dice") ? 2 * shots : shots;
    model->names.guns[index] = gun->key;
    squad->has_gun[which] |= (uint16_t)(1 << man);
    squad->has_pistol[which] |= (uint16_t)((number_at(gun, "hands") == 1) << man);
    squad->gun_range.at[index] = (uint8_t)number_at(gun, "range");
    squad->gun_dice.at[index] = (uint8_t)dice;
    squad->gun_shots.at[index] = (uint8_t)shots;
    squad->gun_impact.at[index] = (uint8_t)number_at(gun, "impact");
    squad->most_gun_dice = dice > squad->most_gun_dice ? dice : squad->most_gun_dice;
    squad->most_shots = shots > squad->most_shots ? shots : squad->most_shots;
}

static void add_squaddie(NightModel *model, const Node *root, const Node *entry, Arena *arena) {
    Squad *squad = &model->squad;
    int man = squad->count++, which = 0;
    model->names.squad[man] = entry->key;
    for (int i = 0; i < REP_PLANES; i++)
        squad->rep[i] |= (uint16_t)((number_at(entry, "rep") >> i & 1) << man);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        squad->with[i] |= (uint16_t)((set_at(entry, "attributes") >> i & 1) << man);
    squad->at_first[number_at(entry, "state")] |= (uint16_t)(1 << man);
    squad->lucky_at_first |= squad->with[LUCKY] & (uint16_t)(!number_at(entry, "luck_used") << man);
    squad->first_room[man] = (uint16_t)(1 << number_at(entry, "room"));
    squad->melee_impact.at[man] =
        (uint8_t)number_at(weapon_named(root, node_at(entry, "melee_weapon")), "impact");
    FOR_EACH_CHILD (name, node_at(entry, "weapons"))
        add_gun(model, root, man, which++, weapon_named(root, name));
    if (squad->with[BITTEN] >> man & 1) {
        squad->turns_into.at[man] = (uint8_t)model->pack.count;
        model->pack.at_first |=
            (uint16_t)((number_at(entry, "state") == TURNED) << model->pack.count);
        add_werewolf(model, arena_format(arena, "%s (turned)", entry->key), node_at(root, "bite"));
    }
}

void build_figures(const Node *root, NightModel *model, Arena *arena) {
    FOR_EACH_CHILD (entry, node_at(root, "pack"))
        add_werewolf(model, entry->key, entry);
    model->pack.at_first = (uint16_t)((1 << model->pack.count) - 1);
    model->pack.is_cunning = number_at(root, "tactic");
    model->squad.turns_at_rep = number_at(root, "bite.turns_at");
    FOR_EACH_CHILD (entry, node_at(root, "squad"))
        add_squaddie(model, root, entry, arena);
}
