// The bands of a roster, and how each fares against every other.
#pragma once

#include "study/bouts.h"
#include "study/tree.h"

enum { MAX_LEAGUE = 64 };

typedef struct {
    const DaybreakScenario *scenario;
    Texts bands;
    const char **seatings[2]; // for each place and band, the change that puts it there
} League;

// The bands of a scenario's roster, which may be none.
League league_of(Arena *arena, const DaybreakScenario *scenario);
// `changes`, and then those that make two bands meet. NULL-terminated.
const char *const *meeting_changes(Arena *arena, const League *league, Texts changes, int first,
                                   int second);
// Lines on how a band breaks the game's limits, from a scenario in which it has this place.
const char *band_faults(Arena *arena, const DaybreakScenario *scenario, int place,
                        const char *band);

// Plays each band against every other from both places, after these changes. The tallies are by
// the first band and then the second, and are the first's. NULL if the study must end.
Tally *play_league(Arena *arena, Referee *referee, const League *league, Texts changes,
                   uint64_t trials, bool is_whole_study);
// One band's tally against another, from both places.
Tally tally_between(const Tally *tallies, int size, int band, int enemy);
