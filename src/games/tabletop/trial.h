// One game from start to end, and what is counted of it.
#pragma once

#include "games/tabletop/turn.h"

DECLARE_PHASE(State);
enum { TURN = 1 };

// What the scheduler hands to set_up.
typedef struct {
    const Tabletop *model;
    const Eyes *eyes;
} Means;

INLINE void set_up(State *game, const Means *means) {
    game->model = means->model;
    game->eyes = means->eyes;
}

PHASE begin(State *game, Mask when) {
    const Tabletop *model = game->model;
    Fight *fight = &game->fight;
    *game = (State){.fight.trials = game->trials,
                    .model = model,
                    .eyes = game->eyes,
                    .scene.distances = model->distances,
                    .opening_range = NOWHERE};
    game->scene.figures.at.count = model->encounter.figure_count;
    muster(fight, &model->encounter);
    begin_encounter(fight, ~0U);
    for (int figure = 0; figure < model->encounter.figure_count; figure++) {
        game->grenades[figure] = model->kits[figure].grenades;
        fight->armed |= game->grenades[figure] ? bit(figure) : 0;
    }
    for (int side = 0; side < 2; side++)
        game->handedness[side] = whim(game, 2) ? 1 : -1;
    lay_terrain(game);
    roll_footnotes(fight, when, &model->encounter, model->pefs.most ? fight->side[0] : ~0U);
    deploy(game, 0);
    if (model->pefs.most)
        deploy_pefs(game);
    else
        deploy(game, 1);
    Handful dice = shake(&fight->trials.dice, when);
    roll_advantage(fight, &dice, when);
    SKETCH(sketch_scene(game));
    go_to(&game->trials, when, TURN);
}

PHASE turn(State *game, Mask here) {
    const Tabletop *model = game->model;
    take_turn(game);
    for (int side = 0; side < 2 && game->turns <= model->encounter.curve_length; side++)
        count_presence(game->trials.cells, model->encounter.morale.presence, game->turns - 1, side,
                       count_of(on_board(&game->fight) & game->fight.side[side]), 1);
    if (!goes_on(game) || game->turns == model->max_turns)
        go_to(&game->trials, here, TRIAL_OVER);
}

PHASE finish(State *game, Mask when) {
    LaneArray metrics[1 + 2 * FATE_ON_BOARD + 2] = {{game->turns}};
    count_fates(&game->fight, when, &game->model->encounter, game->entered, metrics + 1);
    metrics[1 + 2 * FATE_ON_BOARD].all = game->opening_range == NOWHERE ? 0 : game->opening_range;
    metrics[2 + 2 * FATE_ON_BOARD].all = game->contacts;
    bool first = side_remains(game, 0), second = side_remains(game, 1);
    Lanes outcome = first == second ? (first ? UNRESOLVED : DRAW)
                    : first         ? FIRST_SIDE_WINS
                                    : SECOND_SIDE_WINS;
    tally_metrics(&game->trials, when, outcome, metrics, game->trials.batch->metric_count);
}

static const Phase phases[] = {[TRIAL_OVER] = {NULL, 0}, [TURN] = {turn, 0}};

#include "games/schedule.h"
