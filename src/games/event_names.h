// The words for a game's events (lanes/story.h), from which `why` makes its sentences.
//
//   NEXT_STEP    `subject` is the step that begins, from 0. `side` says which clock it is on
//   FELL         a figure of `side`: `subject` and `culprit` are figures, and `cause` is a cause
//   SET_BACK     `side` loses `subject` of what `loss` names
//   FAILED_TEST  `side` passed no dice at the moment `subject` of the game's vocabulary
//   HAPPENED     `subject` is a happening
//
// A number that has no name here, such as -1, is taken as unknown.
#pragma once

#include "games/game.h"

enum { MAX_EVENT_NAMES = 128 };

typedef struct {
    int count;
    const char *at[MAX_EVENT_NAMES];
} NameList;

// It comes with the first two outcomes as its sides, and the steps of /morale/running.
struct EventNames {
    Arena *arena;
    const char *sides[2];
    const char *members[2][2]; // of each side, one and several: "figure", "figures"
    const char *loss;          // NULL if a side's losses are its fallen
    const char *step;          // "activation"
    int clock;
    NameList steps;      // "activation 3"
    NameList figures;    // of both sides
    NameList causes;     // each ends "red's first loss is ...": "in melee"
    NameList happenings; // whole clauses: "the axe is found"
};

// Past the most, the name is left out. NULL keeps a place that has no name.
static inline void add_name(NameList *list, const char *name) {
    if (list->count < MAX_EVENT_NAMES)
        list->at[list->count++] = name;
}
