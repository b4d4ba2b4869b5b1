// Where the narrating build writes a trial, and where it may take its dice from.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Dice that have been rolled, and effects that have changed them, since they were last told.
typedef struct {
    char dice[256], notes[1024];
} Untold;

// What happened, for programs to read. games/event_names.h says what the numbers mean.
typedef enum { NEXT_STEP, FELL, SET_BACK, FAILED_TEST, HAPPENED } EventKind;
typedef struct {
    EventKind kind;
    int side, subject, cause, culprit;
} Event;

typedef struct {
    FILE *out;                                   // or NULL, to write nothing
    void (*witness)(void *context, Event event); // or NULL
    void *witness_context;
    const int *script; // rolls to use before the trial's own
    int script_length, script_used;
    int misfit, misfit_sides; // the first scripted roll, from 1, that its die cannot show
    Untold untold;
    uint64_t draws; // taken from the generators
    uint64_t faces; // gives faces to dice of which the rules only need a half
    Arena scratch;  // for the words of a line
} Story;

// The story that this thread is telling.
extern _Thread_local Story *story;

// Notes a roll from 1 to `sides`, and returns it or the script's. A roll that only picks among
// equals is not told as a die.
int story_roll(int rolled, int sides, bool is_die);
// The same for a die that the rules read only as "1 to 3" or "4 to 6".
bool story_low_half(bool is_low);
// The dice rolled since the last call, as "[3 5]".
const char *rolled(void);
// Notes something that changed the next roll. The notes so far are told as ", Crack Shot, Sniper".
void story_note(const char *note);
bool has_notes(void);
const char *effects_noted(void);
// For a roll that is told in the middle of another.
Untold set_dice_aside(void);
void take_dice_back(const Untold *others);
// The names of a set's members, with commas between.
const char *story_names(const char *const *names, uint32_t members);
enum { STORY_WORDS = 1024 };
const char *story_words(char words[STORY_WORDS], const char *format, ...) PRINTF_LIKE(2);
void story_tell(const char *format, ...) PRINTF_LIKE(1);
