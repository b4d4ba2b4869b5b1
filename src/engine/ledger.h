// The counts that a study has so far: one entry for each of its calls of play_jobs. It is all one
// array of numbers, to be saved or sent as it lies.
#pragma once

#include "daybreak/daybreak.h"
#include "engine/range.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_LEDGER_SIZE = 1 << 28 }; // numbers

typedef struct {
    int64_t *numbers;
    size_t size;
} Ledger;

typedef struct {
    int64_t jobs, width, first_trial, trials, is_whole_study; // as in Jobs
    int64_t first_job, held_jobs;                             // a shard holds only its own
    // For each job held: how many of its trials are played, which are the first of those due here,
    // and then their counts.
    int64_t rows[];
} Entry;

// The entry after this one, or the first if it is NULL. NULL at the end.
Entry *ledger_next(const Ledger *ledger, const Entry *entry);
// Adds an entry with nothing played, which may move the others. NULL if it would be too large.
Entry *ledger_add(Ledger *ledger, const Entry *heading, DaybreakError *error);
// Whether numbers from a file can be walked as entries.
bool ledger_is_sound(const Ledger *ledger);
void ledger_free(Ledger *ledger);

int64_t *entry_row(Entry *entry, int64_t job);
// Adds the rows of `count` jobs from `job` on.
void entry_add(Entry *entry, int64_t job, int64_t count, const int64_t *rows);
// The jobs' trials lie end to end, and a shard is a stretch of them.
Range entry_stretch(const Entry *entry, Shard shard);
// The trials of a job that fall in the stretch and are not yet played, counted from its first.
Range entry_due(Entry *entry, Range stretch, int64_t job);
