#include "engine/jobs.h"

#include "base/error.h"
#include "engine/rounds.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Jobs differ in cost, so each member of a team takes from several stripes of a round, and each
// thread takes several pieces.
enum { STRIPES = 8, PIECES_A_THREAD = 8 };
// Starting a job takes time too, so a first round of tiny jobs is held to a few for each thread.
enum { FIRST_JOBS = 64 };

typedef struct {
    int job;
    Range trials; // counted from the job's first
} Piece;

typedef struct {
    Piece *pieces;
    int count, room;
    uint64_t trials;
} Pieces;

static void release_pieces(void *list) {
    free(((Pieces *)list)->pieces);
}

static void add_piece(Pieces *list, int job, Range trials) {
    if (list->count == list->room) {
        list->room = 2 * list->room + 16;
        list->pieces = allocated(realloc(list->pieces, sizeof(Piece) * (size_t)list->room));
    }
    list->pieces[list->count++] = (Piece){job, trials};
    list->trials += trials.count;
}

// The next `size` trials that are due, from `job` on.
static Pieces next_round(Entry *entry, Range stretch, int job, uint64_t size) {
    Pieces round = {0};
    RELEASE_IF_OUT_OF_MEMORY(release_pieces, &round);
    for (; job < entry->first_job + entry->held_jobs && round.trials < size; job++) {
        Range due = entry_due(entry, stretch, job);
        if (due.count)
            add_piece(&round, job, (Range){due.first, smaller(due.count, size - round.trials)});
    }
    return round;
}

// This process's part of a round. That of one job stays whole, for all threads to play together.
static Pieces own_part(const Pieces *round, const DaybreakOptions *options, uint32_t batch_trials) {
    Pieces own = {0};
    RELEASE_IF_OUT_OF_MEMORY(release_pieces, &own);
    uint64_t stripes = options->team && round->count > 1 ? STRIPES : 1, longest = UINT64_MAX;
    if (round->count > 1 && options->players.threads > 1)
        longest = batch_trials / 8 + 1 +
                  team_share(options->team, round->trials).count /
                      (PIECES_A_THREAD * (uint64_t)options->players.threads);
    for (uint64_t i = 0; i < stripes; i++) {
        Range stripe = part_of(round->trials, i, i + 1, stripes);
        Range share = team_share(options->team, stripe.count);
        share.first += stripe.first;
        uint64_t at = 0;
        for (const Piece *piece = round->pieces; piece < round->pieces + round->count; piece++) {
            Range part = overlap(share, (Range){at, piece->trials.count});
            uint64_t first = piece->trials.first + part.first - at;
            uint64_t cuts = part.count ? (part.count - 1) / longest + 1 : 0;
            for (uint64_t cut = 0; cut < cuts; cut++)
                add_piece(&own, piece->job,
                          shard_of((Range){first, part.count}, (Shard){cut, cuts}));
            at += piece->trials.count;
        }
    }
    return own;
}

// Adds to `rows`, which are laid out as an entry's and start at `first_job`.
static void play_piece(const Jobs *jobs, const Piece *piece, Players players, int first_job,
                       int64_t *rows) {
    size_t length = 1 + (size_t)jobs->width;
    int64_t *row = allocated(calloc(length, sizeof *row));
    RELEASE_AT_END(free, row);
    row[0] = (int64_t)piece->trials.count;
    jobs->play(jobs->context, piece->job, players, jobs->first_trial + piece->trials.first,
               piece->trials.count, row + 1);
#pragma omp critical(daybreak_jobs)
    for (size_t i = 0; i < length; i++)
        rows[(size_t)(piece->job - first_job) * length + i] += row[i];
}

// A thread cannot unwind out of a parallel region, so it only says whether it had the memory.
static bool try_piece(const Jobs *jobs, const Piece *piece, Players players, int first_job,
                      int64_t *rows) {
    CATCH_OUT_OF_MEMORY(NULL, false);
    play_piece(jobs, piece, players, first_job, rows);
    return true;
}

// One piece is played by all threads together. That must not be inside a parallel region, even an
// idle one: OpenMP starts new threads for every nested region.
static void play_pieces(const Jobs *jobs, const Pieces *own, Players players, int first_job,
                        int64_t *rows) {
    if (own->count == 1) {
        play_piece(jobs, own->pieces, players, first_job, rows);
        return;
    }
    Players alone = players;
    alone.threads = 1;
    bool had_memory = true;
    players.threads = players.threads < own->count ? players.threads : own->count;
#pragma omp parallel for schedule(dynamic) num_threads(players.threads) reduction(&& : had_memory)
    for (int i = 0; i < own->count; i++)
        had_memory = had_memory && try_piece(jobs, &own->pieces[i], alone, first_job, rows);
    if (!had_memory)
        out_of_memory();
}

static bool play_round(Rounds *rounds, const Jobs *jobs, const Pieces *round, Entry *entry,
                       uint64_t done, uint64_t expected, DaybreakError *error) {
    int first_job = round->pieces[0].job,
        span = round->pieces[round->count - 1].job - first_job + 1;
    size_t size = (size_t)span * (1 + (size_t)jobs->width);
    int64_t *rows = allocated(calloc(size, sizeof *rows));
    RELEASE_AT_END(free, rows);
    Pieces own = own_part(round, rounds->options, jobs->batch_trials);
    RELEASE_AT_END(release_pieces, &own);
    round_begin(rounds);
    if (own.count)
        play_pieces(jobs, &own, rounds->options->players, first_job, rows);
    round_report(rounds, done, expected);
    bool played = round_end(rounds, round->trials, own.trials, rows, size, error);
    if (played)
        entry_add(entry, first_job, span, rows);
    return played;
}

// True once nothing is due.
static bool play_entry(Runner *runner, const Jobs *jobs, Entry *entry, DaybreakError *error) {
    const DaybreakOptions *options = &runner->options;
    Range stretch = entry_stretch(entry, runner->shard);
    uint64_t due = 0;
    for (int64_t job = entry->first_job; job < entry->first_job + entry->held_jobs; job++)
        due += entry_due(entry, stretch, job).count;
    runner->trials_known += stretch.count - due;
    runner->trials_done += stretch.count - due;
    Rounds rounds =
        rounds_begin(options, (uint32_t)smaller(jobs->batch_trials,
                                                FIRST_JOBS * smaller(jobs->trials, UINT32_MAX)));
    rounds.must_stop = runner->must_stop;
    for (int job = (int)entry->first_job; due && !rounds.must_stop;) {
        if (runner->trials_done > runner->trials_known && options->checkpoint &&
            !options->checkpoint(options->checkpoint_context, error))
            return false;
        Pieces round = next_round(entry, stretch, job, rounds.size);
        RELEASE_AT_END(release_pieces, &round);
        assert(round.count > 0);
        job = round.pieces[round.count - 1].job;
        due -= round.trials;
        runner->trials_done += round.trials;
        bool played = play_round(&rounds, jobs, &round, entry, runner->trials_done,
                                 runner->trials_done + due + jobs->trials_to_come, error);
        if (!played)
            return false;
    }
    runner->must_stop = rounds.must_stop;
    runner->stopped = due > 0;
    return !due;
}

// The entry's trials may rise, when it is all of a study that is not sharded.
static bool take_up_entry(Entry *entry, const Entry *wanted, Shard shard, DaybreakError *error) {
    if (entry->is_whole_study && !shard.count) {
        for (int64_t job = entry->first_job; job < entry->first_job + entry->held_jobs; job++)
            if (*entry_row(entry, job) > wanted->trials)
                return fail(error, DAYBREAK_BAD_INPUT,
                            "The file was played with --trials %" PRId64
                            ", and cannot be resumed with fewer.",
                            entry->trials);
        entry->trials = wanted->trials;
    }
    return !memcmp(entry, wanted, sizeof *entry) ||
           fail(error, DAYBREAK_BAD_INPUT,
                "The stored counts are not those of this study. Play it afresh into another file.");
}

static Entry *find_entry(Runner *runner, const Jobs *jobs, DaybreakError *error) {
    Entry wanted = {jobs->count, jobs->width, (int64_t)jobs->first_trial, (int64_t)jobs->trials,
                    jobs->is_whole_study};
    Range stretch = entry_stretch(&wanted, runner->shard);
    wanted.first_job = (int64_t)(stretch.first / jobs->trials);
    wanted.held_jobs = (int64_t)((range_end(stretch) - 1) / jobs->trials) - wanted.first_job + 1;
    Entry *entry = ledger_next(&runner->ledger, NULL);
    for (int i = 0; entry && i < runner->calls; i++)
        entry = ledger_next(&runner->ledger, entry);
    runner->calls++;
    if (entry)
        return take_up_entry(entry, &wanted, runner->shard, error) ? entry : NULL;
    return ledger_add(&runner->ledger, &wanted, error);
}

static bool check_jobs(const Jobs *jobs, Shard shard, DaybreakError *error) {
    if (jobs->trials > INT64_MAX / (uint64_t)jobs->count)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "That is more than 2^63 trials in all. Ask for fewer.");
    if (shard.count && !jobs->is_whole_study)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "This study chooses what to play from what it has seen so far, so it cannot be "
                    "sharded. Run it under mpirun or srun instead.");
    return check_shard(shard, (uint64_t)jobs->count * jobs->trials, error);
}

bool play_jobs(Runner *runner, const Jobs *jobs, int64_t *counts, DaybreakError *error) {
    size_t width = (size_t)jobs->width;
    memset(counts, 0, sizeof *counts * (size_t)jobs->count * width);
    if (!jobs->count || !jobs->trials || runner->stopped)
        return !runner->stopped;
    Entry *entry = check_jobs(jobs, runner->shard, error) ? find_entry(runner, jobs, error) : NULL;
    if (!entry)
        return false;
    bool is_whole = play_entry(runner, jobs, entry, error);
    for (int job = 0; job < jobs->count && !runner->shard.count; job++)
        memcpy(counts + (size_t)job * width, entry_row(entry, job) + 1, sizeof *counts * width);
    return is_whole && !runner->shard.count;
}
