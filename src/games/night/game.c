// `game: night`: from checked settings to the model that its rules play.
#include "games/night/counts.h"
#include "games/night/house.h"
#include "games/night/kit.h"
#include "games/night/orders.h"
#include "games/night/settings.h"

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
        .shed_roll_first_in = number_at(rulings, "shed_roll"),
        .appears_at_charges = number_at(rulings, "right_place"),
        .camera_stops_charge = number_at(rulings, "camera_stops_charge"),
        .max_turns = number_at(rulings, "max_turns"),
    };
    for (const Node *hour = node_nth(node_at(root, "hours"), number_at(root, "start.hour")); hour;
         hour = hour->next) {
        model->names.hours[model->hours] = hour->key;
        model->most_werewolves.at[model->hours++] = (uint8_t)hour->number;
    }
    model->names.dawn = text_at(root, "dawn");
    build_house(root, way_out_of(root), model, layout->arena);
    FOR_EACH_CHILD (entry, node_at(root, "pack"))
        add_werewolf(model, entry->key, entry);
    model->pack.at_first = (uint16_t)((1 << model->pack.count) - 1);
    model->pack.is_cunning = number_at(root, "tactic");
    model->squad.turns_at_rep = number_at(root, "bite.turns_at");
    FOR_EACH_CHILD (entry, node_at(root, "squad"))
        add_squaddie(model, root, entry, layout->arena);
    build_items(root, model);
    build_plan(root, model);
    declare_night_counts(model, layout);
}

// Inches in the yard would not fit either.
static bool fits_in_bytes(const NightModel *model) {
    bool has_ninth_opening = word_at(&model->house.room_behind, 8);
    return model->pack.count <= 8 && model->house.rooms <= 8 && !has_ninth_opening &&
           !model->outdoors.yard;
}

DECLARE_PER_ISA(Kernel, play_night);
DECLARE_PER_ISA(Kernel, play_narrow_night);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const usual[ISA_COUNT] = BY_ISA(play_night);
    static Kernel *const narrow[ISA_COUNT] = {NULL, VECTOR_TABLE(play_narrow_night)};
    return narrow[isa] && fits_in_bytes(model) ? narrow[isa] : usual[isa];
}

const Game night_game = {
    .name = "night",
    .about = "A whole night of Dog Soldiers",
    .revision = 1,
    .usual_trials = 1000000,
    .batch_trials = 16384,
    .settings = {.type = SETTING_GROUP, .fields = night_settings},
    .bands = {"squad", "pack"},
    .prepare = prepare_night,
    .validate = validate_night,
    .model_size = sizeof(NightModel),
    .build = build,
    .kernel = kernel,
    .fold = fold_night_counts,
};
