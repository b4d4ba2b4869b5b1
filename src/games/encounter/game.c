// `game: encounter`: from checked settings to the model that its rules play.
#include "games/counts.h"
#include "games/encounter/ai/decisions.h"
#include "games/encounter/load/bands.h"
#include "games/encounter/load/counts.h"
#include "games/encounter/load/events.h"
#include "games/encounter/load/settings.h"
#include "games/encounter/load/vocabulary.h"
#include "games/encounter/odds/question.h"

static void build(const Node *root, void *model, Layout *layout) {
    Encounter *encounter = model;
    read_fight_rules(&encounter->rules, &encounter_vocabulary, root);
    encounter->rules.advantage = number_at(root, "advantage");
    Bands bands = {root, encounter, layout->arena};
    for (int side = 0; side < 2; side++) {
        const Node *entry = node_nth(node_at(root, "sides"), side);
        read_tactics(&encounter->rules, side, entry);
        encounter->cover[side] = number_at(entry, "cover");
        add_band(&bands, side, entry->key, number_at(entry, "size"));
    }
    declare_encounter_counts(encounter, layout);
    add_effect_counts(layout, &encounter->rules.effects, root);
}

DECLARE_PER_ISA(Kernel, play_encounter);
DECLARE_PER_ISA(Kernel, play_encounter_with_any_effects);
DECLARE_PER_ISA(Kernel, play_wide_encounter);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const quick[ISA_COUNT] = BY_ISA(play_encounter);
    static Kernel *const general[ISA_COUNT] = BY_ISA(play_encounter_with_any_effects);
    static Kernel *const wide[ISA_COUNT] = BY_ISA(play_wide_encounter);
    const Encounter *encounter = model;
    return (encounter->figure_count > 16 ? wide : encounter->rules.is_quick ? quick : general)[isa];
}

const Game encounter_game = {
    .name = "encounter",
    .about = "One Chain Reaction fight between two bands",
    .revision = 2,
    .usual_trials = 1000000,
    .batch_trials = 16384,
    .settings = {.type = SETTING_GROUP, .fields = encounter_settings},
    .vocabulary = &encounter_vocabulary,
    .bands = {"sides.*.figures", "sides.*.figures"},
    .prepare = prepare_encounter,
    .validate = validate_encounter,
    .model_size = sizeof(Encounter),
    .build = build,
    .describe = describe_starting_states,
    .odds = encounter_odds,
    .kernel = kernel,
    .fill_metrics = fill_loss_metrics,
    .fold = fold_encounter_counts,
    .decisions = encounter_decisions,
    .name_events = name_encounter_events,
};
