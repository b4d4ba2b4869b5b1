// Many short match-ups, of which only the results are kept. Searches over bands play these.
#pragma once

#include "engine/jobs.h"
#include "study/findings.h"

// The most trials of one bout: each has a stream of dice of a little more than that length.
#define MAX_BOUT_TRIALS UINT64_C(1000000000)

// For one of the sides.
typedef struct {
    int64_t wins, draws, losses, unresolved;
} Tally;

void add_tally(Tally *to, Tally more);
// As the other side sees it.
Tally reversed(Tally tally);
int64_t trials_in(Tally tally);
// The score, which is NAN if no trial ended.
Interval score_in(Tally tally);
// The log-odds of the score, kept finite by half a win and half a loss more, and their variance.
double logit_of(Tally tally);
double logit_variance(Tally tally);

// What the bouts of one study share.
typedef struct {
    Runner *runner;
    const DaybreakScenario *base;
    uint64_t trials_planned; // a guess at all of the study's, for the progress bar
    uint64_t streams_used;
    DaybreakError *error;
} Referee;

typedef struct {
    int count;
    uint64_t trials; // of each
    // A NULL-terminated list of PATH=VALUE. Threads call it at once.
    const char *const *(*changes)(Arena *arena, const void *context, int bout);
    const void *context;
    // If `streams` is not 0, the bouts take that many streams of dice in turn, from `first_stream`.
    // Otherwise each has one that no other bout has.
    uint64_t first_stream;
    int streams;
    bool is_whole_study; // as in Jobs
} Bouts;

// The first of so many streams of dice that nothing has used.
uint64_t take_streams(Referee *referee, int count);
// Fills in the first side's tally for each bout. One that is not a sound scenario has no trials.
// False if the study must end: see play_jobs.
bool play_bouts(Referee *referee, Bouts bouts, Tally *tallies);
// Puts a hash of any other file that a study reads among its counts, so that it is not resumed
// after that file has changed.
bool record_input(Referee *referee, uint64_t hash);
// --trials, or else `usual`. 0, with an error, if that is too many for a bout.
uint64_t bout_trials(const Referee *referee, uint64_t usual);
// describe_study for a study whose answer is about the score.
void describe_bouts(Study *study, const char *kind, const Referee *referee, uint64_t trials);
// GROUP/counts, by these axes and then by result.
void add_tallies(Study *study, const char *group, const Axis *axes, int rank, const Tally *tallies);
Tally tally_in(const Study *study, const char *group, int index);
