// Which section of its edge a band enters through.
#pragma once

#include "games/tabletop/ai/waiting.h"

// The way to shelter from there, or to the middle of a table with none near.
RULE int cost_of_entry(const State *game, int side, Entry entry) {
    Point gate = gate_of(game, side, entry).at, middle = {TABLE / 2, TABLE / 2};
    return distance_between(gate, nearest_shelter(game, gate, middle)) +
           (entry != ENTRY_MIDDLE) * game->model->weights[W_FLANK] * INCH;
}

// The middle, under any tactic but `adaptive`.
RULE Entry choose_entry(const State *game, int figure) {
    int side = side_of(game, figure);
    if (game->model->entries[side] != ENTRY_BY_TACTIC)
        return game->model->entries[side];
    if (tactic_of(game, figure) != ADAPTIVE)
        return ENTRY_MIDDLE;
    Entry best = ENTRY_MIDDLE;
    int least = cost_of_entry(game, side, best);
    for (int way = -1; way <= 1; way += 2) {
        Entry entry = ENTRY_MIDDLE + way * game->handedness[side];
        int cost = cost_of_entry(game, side, entry);
        if (cost < least) {
            least = cost;
            best = entry;
        }
    }
    return best;
}
