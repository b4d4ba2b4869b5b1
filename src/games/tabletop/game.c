// `game: tabletop`: a Chain Reaction fight on a real table.
#include "games/encounter/load/counts.h"
#include "games/encounter/load/events.h"
#include "games/encounter/load/settings.h"
#include "games/tabletop/ai/decisions.h"
#include "games/tabletop/load/settings.h"
#include "games/tabletop/load/vocabulary.h"
#include "games/tabletop/odds/odds.h"

DECLARE_PER_ISA(Kernel, play_tabletop);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const builds[ISA_COUNT] = BY_ISA(play_tabletop);
    (void)model;
    return builds[isa];
}

const Game tabletop_game = {
    .name = "tabletop",
    .about = "A Chain Reaction fight on a real table, with terrain, movement, sight and range",
    .revision = 2,
    .usual_trials = 100000,
    .batch_trials = 128,
    .settings = {.type = SETTING_GROUP, .fields = tabletop_settings},
    .bands = {"sides.*.figures", "sides.*.figures"},
    .vocabulary = &tabletop_vocabulary,
    .prepare = prepare_tabletop,
    .validate = validate_tabletop,
    .model_size = sizeof(Tabletop),
    .build = build_tabletop,
    .describe = describe_starting_states,
    .odds = tabletop_odds,
    .kernel = kernel,
    .fold = fold_casualties,
    .decisions = tabletop_decisions,
    .name_events = name_encounter_events,
};
