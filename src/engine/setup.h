// What was played, in the words that go with any answer about it.
#pragma once

#include "games/scenario.h"

// Each is "" when there is nothing to say. All but the heading are lines.
typedef struct {
    const char *heading; // "dog-soldiers with squad.cooper.rep=3"
    const char *changes; // PATH=VALUE: those of --set, and of files that extend a stock scenario
    const char *description; // the game's account of what is played and what was assumed
    const char *illegal;     // how a side breaks the game's limits
} Setup;

// The texts are copied into the arena.
Setup setup_of(Arena *arena, const DaybreakScenario *scenario);
// The singular of the layout's noun: "night".
const char *one_trial_of(Arena *arena, const Layout *layout);
