// `game: night`: from checked settings to the model that its rules play.
#include "games/night/counts.h"
#include "games/night/house.h"
#include "games/night/settings.h"

static void add_werewolf(NightModel *model, const char *name, const Node *entry) {
    Pack *pack = &model->pack;
    int index = pack->count++, rep = number_at(entry, "rep");
    model->names.pack[index] = name;
    pack->rep.at[index] = (uint8_t)rep;
    pack->impact.at[index] = (uint8_t)number_at(entry, "impact");
    pack->alphas |= (uint16_t)(number_at(entry, "alpha") << index);
    for (int die = 1; die <= rep; die++)
        set_word(&pack->acting_on, die, word_at(&pack->acting_on, die) | 1U << index);
}

static const Node *weapon_named(const Node *root, const Node *name) {
    return name ? node_nth(node_at(root, "weapons"), name->number) : NULL;
}

static void add_gun(NightModel *model, const Node *root, int man, int which, const Node *gun) {
    Squad *squad = &model->squad;
    int index = man + MAX_SQUAD * which, shots = number_at(gun, "targets");
    int dice =
        number_at(gun, "scatters") && number_at(root, "rulings.shotgun_dice") ? 2 * shots : shots;
    model->names.guns[index] = gun->key;
    squad->has_gun[which] |= (uint16_t)(1 << man);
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
    squad->first_room[man] = (uint16_t)(1 << number_at(entry, "room"));
    squad->melee_impact.at[man] =
        (uint8_t)number_at(weapon_named(root, node_at(entry, "melee_weapon")), "impact");
    FOR_EACH_CHILD (name, node_at(entry, "weapons"))
        add_gun(model, root, man, which++, weapon_named(root, name));
    if (squad->with[BITTEN] >> man & 1) {
        squad->turns_into.at[man] = (uint8_t)model->pack.count;
        add_werewolf(model, arena_format(arena, "%s (turned)", entry->key), node_at(root, "bite"));
    }
    const Node *post = node_entry(node_at(root, "plan.posts"), entry->key);
    for (int hour = 0; hour < model->hours; hour++)
        set_word(&model->plan.post[man], hour, 1U << (post ? post->number : 0));
}

static void build(const Node *root, void *memory, Layout *layout) {
    NightModel *model = memory;
    const Node *rulings = node_at(root, "rulings");
    model->rulings = (Rulings){
        .six_always_fails = number_at(rulings, "six_always_fails"),
        .bitten_can_move = number_at(rulings, "wells_can_move"),
        .star_power = number_at(rulings, "star_power"),
        .try_on_arrival = number_at(rulings, "try_on_arrival"),
        .finish_off = number_at(rulings, "finish_off"),
        .single_roll = number_at(rulings, "melee"),
        .max_turns = number_at(rulings, "max_turns"),
    };
    FOR_EACH_CHILD (hour, node_at(root, "hours")) {
        model->names.hours[model->hours] = hour->key;
        model->most_werewolves.at[model->hours++] = (uint8_t)hour->number;
    }
    model->names.dawn = text_at(root, "dawn");
    build_house(node_at(root, "house"), &model->house, &model->names, layout->arena);
    FOR_EACH_CHILD (entry, node_at(root, "pack"))
        add_werewolf(model, entry->key, entry);
    model->pack.at_dusk = (uint16_t)((1 << model->pack.count) - 1);
    model->squad.turns_at_rep = number_at(root, "bite.turns_at");
    FOR_EACH_CHILD (entry, node_at(root, "squad"))
        add_squaddie(model, root, entry, layout->arena);
    declare_night_counts(model, layout);
}

DECLARE_PER_ISA(Kernel, play_night);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const builds[ISA_COUNT] = BY_ISA(play_night);
    (void)model;
    return builds[isa];
}

const Game night_game = {
    .name = "night",
    .about = "A whole night of Dog Soldiers",
    .revision = 1,
    .usual_trials = 1000000,
    .batch_trials = 8192,
    .settings = {.type = SETTING_GROUP, .fields = night_settings},
    .bands = {"squad", "pack"},
    .validate = validate_night,
    .model_size = sizeof(NightModel),
    .build = build,
    .kernel = kernel,
    .fold = fold_night_counts,
};
