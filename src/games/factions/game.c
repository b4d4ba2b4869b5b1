// `game: factions`: from checked settings to what its rules play.
#include "games/game.h"
#include "games/counts.h"
#include "games/factions/ai/decisions.h"
#include "games/factions/load/attributes.h"
#include "games/factions/load/build.h"
#include "games/factions/load/counts.h"
#include "games/factions/load/events.h"
#include "games/factions/load/legality.h"
#include "games/factions/load/roster.h"
#include "games/factions/load/settings.h"
#include "games/factions/odds/question.h"

static void build(const Node *root, void *loaded, Layout *layout) {
    Factions *factions = loaded;
    load_rules(factions, &factions_vocabulary, root);
    load_crews(factions, root, layout->arena);
    declare_factions_counts(factions, layout);
    add_effect_counts(layout, &factions->effects, root);
}

static const char *describe(const Node *root, const void *loaded, Arena *arena) {
    const Factions *factions = loaded;
    const char *lines = "";
    for (int i = 0; i < 2; i++) {
        const Node *side = node_nth(node_at(root, "sides"), i);
        int size = __builtin_popcount(factions->crews[i].models);
        lines = arena_format(arena, "%s%s has %d model%s and the %s AI. Its crew is %s.\n", lines,
                             side->key, size, size == 1 ? "" : "s", text_at(side, "ai"),
                             legality_in_words(root, side, arena));
        int hurt = 0, gone = 0;
        FOR_EACH_BIT (model, factions->crews[i].models) {
            const Profile *profile = &factions->profiles[model];
            Wounds wounds = profile->start_wounds;
            gone += profile->start_fate != FATE_ON_TABLE;
            hurt += profile->start_fate == FATE_ON_TABLE &&
                    (wounds.harm || wounds.injuries || wounds.fatigue);
        }
        if (hurt || gone)
            lines = arena_format(arena,
                                 "%sAt the start it has %d hurt or tired, and %d gone, whose "
                                 "points the enemy has scored.\n",
                                 lines, hurt, gone);
    }
    return lines;
}

// A master plays about sixteen games' worth of Turns for each unit of its effort.
static int slowdown(const void *loaded) {
    const Factions *factions = loaded;
    int times = 1;
    for (const Crew *crew = factions->crews; crew < factions->crews + 2; crew++)
        times += crew->ai == MASTER_AI ? 16 * crew->effort : crew->ai != GREEDY_AI;
    return times;
}

DECLARE_PER_ISA(Kernel, play_factions);

static Kernel *kernel(const void *loaded, Isa isa) {
    (void)loaded;
    static Kernel *const builds[ISA_COUNT] = BY_ISA(play_factions);
    return builds[isa];
}

const Game factions_game = {
    .name = "factions",
    .about = "Fallout: Factions, crew against crew",
    .revision = 3,
    .usual_trials = 10000,
    .batch_trials = 512,
    .settings = {.type = SETTING_GROUP, .fields = factions_settings},
    .vocabulary = &factions_vocabulary,
    .bands = {"sides.*.models", "sides.*.models"},
    .has_limits = true,
    .prepare = prepare_factions,
    .validate = validate_factions,
    .model_size = sizeof(Factions),
    .build = build,
    .describe = describe,
    .kernel = kernel,
    .slowdown = slowdown,
    .odds = factions_odds,
    .army_list = list_hires,
    .fold = fold_factions_counts,
    .decisions = factions_decisions,
    .name_events = name_factions_events,
};
