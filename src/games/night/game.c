// `game: night`: from checked settings to the model that its rules play.
#include "effects/load.h"
#include "games/counts.h"
#include "games/night/ai/decisions.h"
#include "games/night/load/attributes.h"
#include "games/night/load/counts.h"
#include "games/night/load/description.h"
#include "games/night/load/events.h"
#include "games/night/load/figures.h"
#include "games/night/load/house.h"
#include "games/night/load/items.h"
#include "games/night/load/plan.h"
#include "games/night/load/settings.h"
#include "games/night/load/stock.h"
#include "games/night/load/tables.h"
#include "games/night/odds/question.h"

// The mistakes that no single setting shows.
static void validate(const Node *root, Problems *problems) {
    validate_words(node_at(root, "words"), problems);
    validate_house(root, problems);
    validate_figures(root, problems);
    validate_attributes(root, problems);
    validate_items(root, problems);
    validate_tables(node_at(root, "tables"), problems);
    validate_plan(root, problems);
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
        .every_hit_counts = number_at(rulings, "volley_damage"),
        .keeps_in_hand = number_at(rulings, "change_hands"),
        .max_turns = number_at(rulings, "max_turns"),
    };
    for (const Node *hour = node_nth(node_at(root, "hours"), number_at(root, "start.hour")); hour;
         hour = hour->next) {
        model->names.hours[model->hours] = hour->key;
        model->most_werewolves.at[model->hours++] = (uint8_t)hour->number;
    }
    build_words(node_at(root, "words"), &model->names.nouns, layout->arena);
    build_tables(node_at(root, "tables"), &model->tables);
    model->names.dawn = text_at(root, "dawn");
    load_effects(&model->effects, &night_vocabulary, root);
    model->first_hour = number_at(root, "start.hour");
    build_house(root, way_out_of(root), model, layout->arena);
    build_figures(root, model, layout->arena);
    build_items(root, model, layout->arena);
    build_plan(root, model);
    fold_effects(model);
    declare_night_counts(model, layout);
    add_effect_counts(layout, &model->effects, root);
}

// Inches in the yard would not fit either.
static bool fits_in_bytes(const NightModel *model) {
    bool has_ninth_opening = word_at(&model->house.room_behind, 8);
    return model->pack.count <= 8 && model->house.rooms <= 8 && model->items.count <= 8 &&
           !has_ninth_opening && !model->outdoors.yard;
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
    .revision = 2,
    .usual_trials = 1000000,
    .batch_trials = 16384,
    .settings = {.type = SETTING_GROUP, .fields = night_settings},
    .vocabulary = &night_vocabulary,
    .bands = {"squad", "pack"},
    .trim_stock = trim_night_stock,
    .prepare = prepare_night,
    .validate = validate,
    .model_size = sizeof(NightModel),
    .build = build,
    .describe = describe_night,
    .kernel = kernel,
    .fold = fold_night_counts,
    .odds = night_odds,
    .decisions = night_decisions,
    .name_events = name_night_events,
};
