// What a game gives the rest of the program. A game is one folder here, whose game.c defines
// `const Game FOLDER_game`. The build lists it, and compiles its play*.c for each instruction set.
#pragma once

#include "effects/vocabulary.h"
#include "games/batch.h"
#include "games/layout.h"
#include "games/odds.h"
#include "lanes/isa.h"
#include "scenario/setting.h"

struct ArmyList;
typedef struct Decisions Decisions;   // games/decisions.h
typedef struct EventNames EventNames; // games/event_names.h

typedef struct {
    const char *name, *about;
    // Goes up whenever the same scenario, seed and trial would play or count differently.
    int revision;
    uint64_t usual_trials;
    uint32_t batch_trials; // the most to play without a pause: well under a second on one lane

    Setting settings;             // a group, whose first field is GAME_SETTING
    const Vocabulary *vocabulary; // of the attributes and house rules among those settings
    // The maps that list each side's figures: first the side that wants the first outcome, then its
    // enemy. A `*` stands for the first or the second entry there, as in "sides.*.figures".
    const char *bands[2];
    bool has_limits; // a list may break them and still be played: see illegal()
    // Optional. Takes from scenarios/data/NAME.yaml what the scenario does not want, before the two
    // are merged.
    void (*trim_stock)(Node *rulebook, const Node *given);
    // Optional. Fills in defaults that depend on other settings. The tree is not yet checked, and
    // already lies over scenarios/data/NAME.yaml if there is one.
    void (*prepare)(Node *root, Problems *problems);
    // Reports what the settings table cannot. Parts that were wrong are missing from the tree.
    void (*validate)(const Node *root, Problems *problems);

    // From a sound tree, fills in the zeroed model and declares the layout. Rules follow no pointer
    // in a model except to narrate, so that its bytes can be played on another machine.
    size_t model_size;
    void (*build)(const Node *root, void *model, Layout *layout);
    // Optional. Sentences, each ending its line, on what is played and what was assumed.
    const char *(*describe)(const Node *root, const void *model, Arena *arena);
    Kernel *(*kernel)(const void *model, Isa isa);
    // Optional. How many times longer than usual its trials take, so that batches are cut to match.
    int (*slowdown)(const void *model);
    // Optional. Fills in the histograms of metrics that the rules counted in working cells.
    void (*fill_metrics)(const void *model, const Layout *layout, int64_t *cells);
    // Optional. Fills in the kept tables that follow from working cells. The cells are those of
    // trials not folded before, with outcomes and metrics already done.
    void (*fold)(const void *model, const Layout *layout, int64_t *cells);
    ExactOdds *odds; // optional
    // Optional, for a game whose figures have printed costs. Fills in a zeroed list for one side.
    void (*army_list)(const Node *root, const Node *side, Arena *arena, struct ArmyList *list);
    // Optional. Lists what one side may decide for itself, for `advise`.
    void (*decisions)(Decisions *decisions);
    // Optional. Names the events that the rules note, for `why`.
    void (*name_events)(const void *model, const Layout *layout, EventNames *names);
} Game;

#define GAME_SETTING                                                                               \
    { "game", SETTING_TEXT, .help = "Which game this is." }

// NULL-terminated.
extern const Game *const games[];

// NULL, with a mistake that suggests another, if there is no such game.
const Game *find_game(const char *name, Origin at, Problems *problems);
