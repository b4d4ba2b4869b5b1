#include "study/bouts.h"

#include "base/error.h"
#include "engine/answers.h"
#include "study/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define STREAM_LENGTH (UINT64_C(1) << 32)
enum { RESULTS = sizeof(Tally) / sizeof(int64_t) };

void add_tally(Tally *to, Tally more) {
    *to = (Tally){to->wins + more.wins, to->draws + more.draws, to->losses + more.losses,
                  to->unresolved + more.unresolved};
}

Tally reversed(Tally tally) {
    return (Tally){tally.losses, tally.draws, tally.wins, tally.unresolved};
}

int64_t trials_in(Tally tally) {
    return tally.wins + tally.draws + tally.losses + tally.unresolved;
}

Interval score_in(Tally tally) {
    int64_t ended = tally.wins + tally.draws + tally.losses;
    return ended ? score_interval(tally.wins, tally.draws, ended) : (Interval){NAN, NAN, NAN};
}

static double half_points(Tally tally) {
    return (double)(2 * tally.wins + tally.draws + 1);
}

double logit_of(Tally tally) {
    return log(half_points(tally) / half_points(reversed(tally)));
}

double logit_variance(Tally tally) {
    return 2 / half_points(tally) + 2 / half_points(reversed(tally));
}

typedef struct {
    const DaybreakScenario *base;
    Bouts bouts;
} Playing;

static void play_bout(void *context, int bout, Players players, uint64_t first, uint64_t trials,
                      int64_t *counts) {
    const Playing *playing = context;
    const Bouts *bouts = &playing->bouts;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    DaybreakScenario *scenario =
        try_changes(playing->base, bouts->changes(&arena, bouts->context, bout));
    RELEASE_AT_END(release_variant, scenario);
    if (!scenario)
        return;
    const Layout *layout = &scenario->layout;
    int64_t *cells = allocated(malloc(sizeof *cells * (size_t)layout->cell_count));
    RELEASE_AT_END(free, cells);
    uint64_t stream = bouts->first_stream + (uint64_t)(bout % bouts->streams);
    play_for_measures(scenario, players, first + STREAM_LENGTH * stream, trials, cells, NULL);
    for (int i = 0; i < layout->outcome_count; i++) // a Tally's members go down from a win
        counts[SCORES_A_WIN - layout->outcomes[i].score] += CELL(cells, layout->outcome_counts, i);
}

uint64_t take_streams(Referee *referee, int count) {
    referee->streams_used += (uint64_t)count;
    return referee->streams_used - (uint64_t)count + 1;
}

bool play_bouts(Referee *referee, Bouts bouts, Tally *tallies) {
    Runner *runner = referee->runner;
    if (!bouts.streams) {
        bouts.streams = bouts.count;
        bouts.first_stream = take_streams(referee, bouts.count);
    }
    uint64_t done = runner->trials_done + (uint64_t)bouts.count * bouts.trials;
    Jobs jobs = {
        .count = bouts.count,
        .width = RESULTS,
        .first_trial = runner->options.first_trial,
        .trials = bouts.trials,
        .batch_trials = referee->base->batch_trials,
        .is_whole_study = bouts.is_whole_study,
        .trials_to_come = referee->trials_planned > done ? referee->trials_planned - done : 0,
        .play = play_bout,
        .context = &(Playing){referee->base, bouts},
    };
    return play_jobs(runner, &jobs, (int64_t *)tallies, referee->error);
}

static void play_nothing(void *context, int job, Players players, uint64_t first, uint64_t trials,
                         int64_t *counts) {
    (void)context, (void)job, (void)players, (void)first, (void)trials, (void)counts;
}

bool record_input(Referee *referee, uint64_t hash) {
    Jobs jobs = {.count = 1,
                 .width = 1,
                 .first_trial = hash % MAX_TRIALS,
                 .trials = 1,
                 .batch_trials = 1,
                 .trials_to_come = referee->trials_planned,
                 .play = play_nothing};
    return play_jobs(referee->runner, &jobs, &(int64_t){0}, referee->error);
}

uint64_t bout_trials(const Referee *referee, uint64_t usual) {
    uint64_t trials = trials_or(referee->runner, usual);
    if (trials <= MAX_BOUT_TRIALS)
        return trials;
    fail(referee->error, DAYBREAK_BAD_INPUT,
         "--trials is for each match-up, and can be 1e9 at most.");
    return 0;
}

void describe_bouts(Study *study, const char *kind, const Referee *referee, uint64_t trials) {
    Variants variants = {referee->base};
    read_measure(&study->arena, &referee->base->layout, "", "score", &variants.measure, NULL);
    describe_study(study, kind, referee->runner, &variants, (int64_t)trials);
}

void add_tallies(Study *study, const char *group, const Axis *axes, int rank,
                 const Tally *tallies) {
    Axis all[MAX_ARRAY_RANK];
    memcpy(all, axes, sizeof *all * (size_t)rank);
    all[rank] = (Axis){"result", RESULTS, CHOICES("win", "draw", "loss", "unresolved")};
    Array *counts = add_array(study, arena_format(&study->arena, "%s/counts", group),
                              "Trials that ended so", OF_COUNTS, all, rank + 1);
    memcpy(counts->counts, tallies, sizeof(int64_t) * (size_t)counts->size);
}

Tally tally_in(const Study *study, const char *group, int index) {
    const Array *counts = find_array(study, group, "counts");
    int64_t read[RESULTS];
    for (int i = 0; i < RESULTS; i++)
        read[i] = (int64_t)fmin(fmax(0, number_in(counts, index * RESULTS + i)), 1e14);
    return (Tally){read[0], read[1], read[2], read[3]};
}
