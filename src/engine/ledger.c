#include "engine/ledger.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum { HEADING_SIZE = sizeof(Entry) / sizeof(int64_t) };

static size_t entry_size(const Entry *entry) {
    return HEADING_SIZE + (size_t)entry->held_jobs * (size_t)(1 + entry->width);
}

Entry *ledger_next(const Ledger *ledger, const Entry *entry) {
    size_t at = entry ? (size_t)((const int64_t *)entry - ledger->numbers) + entry_size(entry) : 0;
    return at < ledger->size ? (Entry *)(ledger->numbers + at) : NULL;
}

Entry *ledger_add(Ledger *ledger, const Entry *heading, DaybreakError *error) {
    size_t size = entry_size(heading);
    if (size > MAX_LEDGER_SIZE - ledger->size) {
        fail(error, DAYBREAK_BAD_INPUT,
             "This study would keep more than %d counts. Split it into smaller ones.",
             MAX_LEDGER_SIZE);
        return NULL;
    }
    ledger->numbers = allocated(realloc(ledger->numbers, sizeof(int64_t) * (ledger->size + size)));
    Entry *entry = memset(ledger->numbers + ledger->size, 0, sizeof(int64_t) * size);
    *entry = *heading;
    ledger->size += size;
    return entry;
}

static bool is_within(int64_t number, int64_t least, int64_t most) {
    return number >= least && number <= most;
}

bool ledger_is_sound(const Ledger *ledger) {
    for (size_t at = 0; at < ledger->size;) {
        const Entry *entry = (const Entry *)(ledger->numbers + at);
        if (ledger->size - at < HEADING_SIZE || !is_within(entry->jobs, 1, MAX_LEDGER_SIZE) ||
            !is_within(entry->width, 0, MAX_LEDGER_SIZE) ||
            !is_within(entry->trials, 1, INT64_MAX / entry->jobs) ||
            !is_within(entry->first_job, 0, entry->jobs) ||
            !is_within(entry->held_jobs, 0, entry->jobs - entry->first_job) ||
            entry_size(entry) > ledger->size - at)
            return false;
        at += entry_size(entry);
    }
    return true;
}

void ledger_free(Ledger *ledger) {
    free(ledger->numbers);
    *ledger = (Ledger){0};
}

int64_t *entry_row(Entry *entry, int64_t job) {
    return entry->rows + (job - entry->first_job) * (1 + entry->width);
}

void entry_add(Entry *entry, int64_t job, int64_t count, const int64_t *rows) {
    int64_t *sums = entry_row(entry, job);
    for (int64_t i = 0; i < count * (1 + entry->width); i++)
        sums[i] += rows[i];
}

Range entry_stretch(const Entry *entry, Shard shard) {
    return shard_of((Range){0, (uint64_t)(entry->jobs * entry->trials)}, shard);
}

Range entry_due(Entry *entry, Range stretch, int64_t job) {
    Range whole = {(uint64_t)(job * entry->trials), (uint64_t)entry->trials};
    Range own = overlap(whole, stretch);
    uint64_t played = smaller((uint64_t)*entry_row(entry, job), own.count);
    return (Range){own.first - whole.first + played, own.count - played};
}
