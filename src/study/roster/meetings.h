// What is known and what is guessed of the match-ups in revised rosters. A match-up depends only on
// its two bands, so many revisions share each one, and it is played once for them all.
#pragma once

#include "stats/predictor.h"
#include "study/index.h"
#include "study/roster/knobs.h"
#include "study/roster/likeness.h"

enum { MEETING_LEVELS = 4 }; // of play, each with four times the trials of the one before

typedef struct {
    int first, second;        // the bands, in the roster's order
    const Revision *revision; // one in which they are so
    int level;                // how many it has played
    bool is_due;              // it is to play another
    // No revision may have it: a band is unsound or newly illegal, the two have grown alike, or too
    // many of its trials are draws or unresolved.
    bool is_barred;
    Tally tally;                 // the first's, from both places
    double chance;               // that it will be found even on fresh dice
    Case *seen, *seen_undecided; // the second is how far that share is over its limit
} Meeting;

// Fill in all before `edge`, and call begin_meetings.
typedef struct {
    Arena *arena;
    Referee *referee;
    const League *league;
    const Knobs *knobs;
    const Tally *before; // of the league as it stands
    double tolerance;
    uint64_t trials;  // from each place, at the last level and to confirm
    double edge;      // the tolerance as log-odds
    double undecided; // the share of draws and unresolved trials in the league as it stands
    int *own_knobs[MAX_LEAGUE + 1]; // of each band and then of every band, ending with -1
    Index versions, known;
    Predictor predictor, undecided_predictor;
    Meeting **due;
    int due_count;
} Meetings;

// A revision, with a hash of what it makes of each band.
typedef struct {
    Revision revision;
    uint64_t versions[MAX_LEAGUE];
} Edition;

void begin_meetings(Meetings *meetings);
Edition first_edition(const Meetings *meetings);
void turn_knob(const Meetings *meetings, Edition *edition, int knob, int value);

// These take two bands in the roster's order.
// NULL if no revision has had it yet.
Meeting *find_meeting(const Meetings *meetings, const Edition *edition, int first, int second);
// The same, making it if need be. The edition must last as long as the meetings do.
Meeting *make_meeting(Meetings *meetings, const Edition *edition, int first, int second);
// Whether a band is already known to be unsound or newly illegal.
bool is_band_barred(const Meetings *meetings, const Edition *edition, int band);
typedef struct {
    double logit;  // of the first's score
    double excess; // how far the share of draws and unresolved trials is over its limit
} Guess;

Guess guess_meeting(const Meetings *meetings, const Edition *edition, int first, int second);
// The chance that log-odds which are known to this standard deviation are within the tolerance.
double chance_of_even(const Meetings *meetings, double logit, double deviation);

// Unless it is barred or at the last level.
void make_due(Meetings *meetings, Meeting *meeting);
// Each plays its next level. False if the study must end.
bool play_due(Meetings *meetings);
