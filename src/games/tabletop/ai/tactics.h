// What sets the tactics apart.
#pragma once

#include "games/tabletop/rules/actions.h"

INLINE TableTactic tactic_of(const State *game, int figure) {
    return game->model->tactics[side_of(game, figure)];
}

INLINE bool wants_melee(const State *game, int figure) {
    return tactic_of(game, figure) == CLOSE_IN ||
           !(game->model->kits[figure].weapon.targets || game->grenades[figure]);
}

// Under `adaptive`, a figure that means to charge stays with the rest until the enemy is in sight.
INLINE bool closes_in(const State *game, int figure) {
    return wants_melee(game, figure) && (tactic_of(game, figure) != ADAPTIVE || game->now.in_sight);
}

// From then on it plays as it would under `advance`.
INLINE bool adapts(const State *game, int figure) {
    return tactic_of(game, figure) == ADAPTIVE && !closes_in(game, figure);
}

// By Weight. `adaptive` has its own in the scenario. The others are yardsticks, and never change.
INLINE const int *weights_of(const State *game, int figure) {
    static const int fixed[WEIGHT_COUNT] = {
        [W_LEADER] = 16,         [W_FIREPOWER] = 2, [W_DUCK_BACK] = 80,    [W_RETURN_FIRE] = 200,
        [W_WILL_TO_FIGHT] = 100, [W_BOLDNESS] = 64, [W_CAUTION] = 20,      [W_TARGET] = 16,
        [W_COVER] = 32,          [W_GROUP] = 64,    [W_LINE_OF_FIRE] = 40, [W_EARLY_CONTACT] = 240,
        [W_PATIENCE] = 12,       [W_LEAD] = 4,
    };
    return adapts(game, figure) ? game->model->weights : fixed;
}

enum { FULLY_WARY = 8 };

// Turns since the enemy last came nearer, or anyone fired.
INLINE int turns_of_standoff(const State *game, int figure) {
    return clamped(game->turns - game->last_advance[!side_of(game, figure)], 0, game->quiet_turns);
}

// It wears off while nobody fires, so that two sides in cover do not wait for ever. Under
// `adaptive` it goes faster once the enemy has stopped coming.
INLINE int wariness_of(const State *game, int figure) {
    const int *weights = weights_of(game, figure);
    int overdue = enemies_of(game, figure) ? turns_of_standoff(game, figure) - weights[W_WAIT] : 0;
    int lost = game->quiet_turns + (overdue > 0 ? overdue * weights[W_IMPATIENCE] : 0);
    return clamped(weights[W_PATIENCE] - lost, 0, FULLY_WARY);
}
