// The mistakes and warnings found in a scenario, gathered so that all can be shown at once.
#pragma once

#include "daybreak/daybreak.h"
#include "scenario/node.h"

enum { MAX_PROBLEMS_SHOWN = 50 };

typedef struct {
    Arena *arena;
    int mistakes, shown;
    struct Problem {
        Origin at;
        const char *line;
    } list[MAX_PROBLEMS_SHOWN];
    const char *warnings; // NULL while there are none
    const char *illegal;  // likewise, the words of those that came from illegal()
    // Keys and values read so far, and their bytes, which bounds.h limits.
    int nodes_read, bytes_read;
} Problems;

void mistake(Problems *problems, Origin at, const char *format, ...) PRINTF_LIKE(3);
void warning(Problems *problems, Origin at, const char *format, ...) PRINTF_LIKE(3);
// A warning that a side breaks the game's limits. It can be played, but no study offers it.
void illegal(Problems *problems, Origin at, const char *format, ...) PRINTF_LIKE(3);
// suggest_name, which is slow, unless there is no room to show another mistake.
const char *suggestion(Problems *problems, const char *name, const char *const *names, int count);
// Drops each mistake that says `repeat` where another at the same place says `original`.
void forget_repeats(Problems *problems, const char *repeat, const char *original);
// Only its "Did you mean 'x'? ", or "" if none is close.
const char *near_miss(Problems *problems, const char *name, const char *const *names, int count);
// Hands the mistakes to the caller, each file's in order. True if there were none.
bool no_mistakes(const Problems *problems, DaybreakError *error);
