// What a search aims at.
#pragma once

#include "study/measures.h"
#include "study/options.h"

typedef enum { HIT_TARGET, MAXIMIZE, MINIMIZE } Aim;

typedef struct {
    Aim aim;
    Measure measure;
    double target, tolerance;
    bool is_even; // the target is a score of a half
} Goal;

extern const Option goal_options[];

bool read_goal(Arena *arena, const Layout *layout, const Given *given, Goal *goal,
               DaybreakError *error);
