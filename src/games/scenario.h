// A checked scenario with its game, read-only model and layout. It owns all that it points to,
// or shares it with the scenario that it was changed from, which it then keeps alive.
#pragma once

#include "daybreak/daybreak.h"
#include "games/game.h"
#include "scenario/check.h"

struct DaybreakScenario {
    Arena arena;
    DaybreakScenario *original; // the one that was loaded, if this is a change of it
    _Atomic int sharers;        // how many changes of this one are alive
    Checked checked;
    const char *name;     // the file or stock name, as the user gave it
    const Node *written;  // what the user's files and changes say
    const Node *settings; // checked, with every default
    const char *warnings;
    const char *illegal;     // lines on how a side breaks the game's limits, or NULL
    const char *description; // lines on what is played and what was assumed, or ""
    const Game *game;
    const void *model;
    uint32_t batch_trials; // the game's, or fewer if this scenario is slow
    Layout layout;
    MetricCells metrics[MAX_METRICS];
    char *_Atomic yaml_under[MAX_FIELDS]; // each top key of the settings, once it has been written
};

// Checks a copy of the tree, as if a file had said it.
DaybreakScenario *scenario_of_tree(const char *name, const Node *written, DaybreakError *error);
// Text that is being edited: see read_scenario_draft.
typedef struct {
    const char *yaml, *path, *fence;
    // Optional. Is shown the scenario once it is checked, with mistakes or without.
    void (*inspect)(void *context, const DaybreakScenario *scenario, const Problems *problems);
    void *context;
} Draft;
DaybreakScenario *scenario_of_draft(const Draft *draft, DaybreakError *error);
// Plays trials on this thread, adding to the batch's working cells. Fill in the batch's seed,
// trials, cells and rows.
void scenario_play(const DaybreakScenario *scenario, Isa isa, Batch *batch);
// Fills in the outcomes' counts and the metrics' sums, from freshly played cells.
void scenario_fold_measures(const DaybreakScenario *scenario, int64_t *cells);
// The same, and all the other kept tables too.
void scenario_fold(const DaybreakScenario *scenario, int64_t *cells);
// How often a trial draws from its generators, on average over the first so many.
double scenario_mean_draws(const DaybreakScenario *scenario, uint32_t trials);
// Tells a trial, taking its first rolls from `script`. NULL if one of those cannot be rolled.
char *scenario_replay(const DaybreakScenario *scenario, uint64_t seed, uint64_t trial,
                      const int *script, int script_length, DaybreakError *error);
