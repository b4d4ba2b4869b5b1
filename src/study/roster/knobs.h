// The settings that may be moved to even out a roster.
#pragma once

#include "study/roster/league.h"
#include "study/vary.h"

enum { MAX_KNOBS = 256, EVERY_BAND = -1 };

// A dial whose first value leaves the setting as it stands.
typedef struct {
    Dial dial;
    int band;       // that it belongs to, or EVERY_BAND
    double *shifts; // how far each value lies from the first, or 0 if they are not numbers
    bool is_rep;    // of a figure, and moved by default
} Knob;

typedef struct {
    int count;
    Knob at[MAX_KNOBS];
} Knobs;

// A roster after some changes: the index of each knob's value.
typedef struct {
    uint16_t at[MAX_KNOBS];
} Revision;

// Those of --vary, or else each figure's Rep and count, but none that --keep names.
bool read_knobs(Arena *arena, const League *league, const Given *given, Knobs *knobs,
                DaybreakError *error);
// The changes that bear on two bands, or with EVERY_BAND for those, all of them.
Texts revision_changes(Arena *arena, const Knobs *knobs, const Revision *revision, int first,
                       int second);
// Whether no figure's Rep has fallen below that of one in its band which it was above. `own` lists
// a band's knobs, and ends with -1.
bool keeps_seniority(const Knobs *knobs, const Revision *revision, const int *own);
// One for the setting and one for each step that it moves, or 0 for the first value.
int size_of_change(const Knob *knob, int value);
