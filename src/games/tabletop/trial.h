// One game from start to end, and what is counted of it.
#pragma once

#include "games/tabletop/ai/player.h"

DECLARE_PHASE(State);
enum { PLAY = 1 };

// What the scheduler hands to set_up.
typedef struct {
    const Tabletop *model;
    const Queries *queries;
    Supposition *supposed;
    Estimates *estimates;
} Context;

INLINE void set_up(State *game, const Context *context) {
    game->model = context->model;
    game->queries = context->queries;
    game->supposed = context->supposed;
    game->estimates = context->estimates;
}

PHASE begin(State *game, Mask when) {
    *game = (State){.fight.trials = game->trials,
                    .model = game->model,
                    .queries = game->queries,
                    .supposed = game->supposed,
                    .estimates = game->estimates};
    start_game(game);
    go_to(&game->trials, when, PLAY);
}

PHASE play(State *game, Mask here) {
    play_to_the_end(game);
    go_to(&game->trials, here, TRIAL_OVER);
}

PHASE finish(State *game, Mask when) {
    LaneArray metrics[1 + 2 * FATE_ON_BOARD + 2] = {{game->turns}};
    count_fates(&game->fight, when, &game->model->encounter, game->entered, metrics + 1);
    metrics[1 + 2 * FATE_ON_BOARD].all = game->opening_range == NOWHERE ? 0 : game->opening_range;
    metrics[2 + 2 * FATE_ON_BOARD].all = game->contacts;
    count_effect_trials(&game->fight.effects, when);
    tally_metrics(&game->trials, when, outcome_of(game), metrics, game->trials.batch->metric_count);
}

static const Phase phases[] = {[TRIAL_OVER] = {0}, [PLAY] = {0, {play}}};

#include "games/schedule.h"
