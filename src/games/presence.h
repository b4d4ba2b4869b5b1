// A count of the figures that each side still has, step by step through a trial.
#pragma once

#include <stdint.h>

// Where its tables lie. The first is by step, and the others by step and side.
typedef struct {
    int running, figures, squares;
} Presence;

// For so many trials that reach a step, counted from 0. Call it for each side.
static inline void count_presence(int64_t *cells, Presence presence, int step, int side,
                                  int figures, int64_t trials) {
    cells[presence.running + step] += side ? 0 : trials;
    cells[presence.figures + 2 * step + side] += trials * figures;
    cells[presence.squares + 2 * step + side] += trials * figures * figures;
}
