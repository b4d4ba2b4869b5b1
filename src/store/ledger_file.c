#include "store/ledger_file.h"

#include "base/error.h"
#include "engine/digest.h"
#include "store/result_file.h"

#include <math.h>
#include <stdlib.h>

static int64_t checksum(const Ledger *ledger, const char *recipe) {
    return (int64_t)(hash_numbers(hash_text(recipe), ledger->numbers, ledger->size) >> 1);
}

void write_ledger(H5File *file, const StoredLedger *stored) {
    const Ledger *ledger = &stored->ledger;
    h5_set_integer(file, "/", "partial", stored->is_partial);
    write_shard(file, stored->shard);
    if (!ledger->size)
        return;
    char *recipe = allocated(json_dumps(stored->recipe, JSON_COMPACT));
    RELEASE_AT_END(free, recipe);
    h5_write(file, "/ledger/numbers", "Counts for resuming and merging",
             &(Axis){"position", (int)ledger->size}, 1, H5T_NATIVE_INT64, ledger->numbers);
    h5_set_text(file, "/ledger", "recipe", recipe);
    h5_set_integer(file, "/ledger", "checksum", checksum(ledger, recipe));
}

bool has_ledger(const char *path) {
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_open(&file, path, NULL))
        return false;
    bool has = h5_has_group(&file, "/ledger");
    return h5_close(&file, NULL) && has;
}

// An entry holds just the jobs of its shard, and a job no more than its trials could count.
static bool entry_is_possible(Entry *entry, Shard shard) {
    const double most_a_trial = 0x1p32, most = 0x1p62;
    Range stretch = entry_stretch(entry, shard);
    uint64_t trials = (uint64_t)entry->trials,
             end = (uint64_t)(entry->first_job + entry->held_jobs);
    if (!stretch.count || (uint64_t)entry->first_job != stretch.first / trials ||
        end != (range_end(stretch) - 1) / trials + 1)
        return false;
    for (uint64_t job = (uint64_t)entry->first_job; job < end; job++) {
        const int64_t *row = entry_row(entry, (int64_t)job);
        if ((uint64_t)row[0] > overlap((Range){job * trials, trials}, stretch).count)
            return false;
        for (int64_t i = 1; i <= entry->width; i++)
            if (fabs((double)row[i]) > fmin((double)row[0] * most_a_trial, most))
                return false;
    }
    return true;
}

static void read_group(H5File *file, StoredLedger *stored) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Ledger *ledger = &stored->ledger;
    stored->is_partial = h5_integer(file, "/", "partial");
    stored->shard = read_shard(file);
    const char *recipe = h5_text(file, &arena, "/ledger", "recipe");
    stored->recipe = json_loads(recipe, 0, NULL);
    size_t size = h5_size(file, "/ledger/numbers");
    if (size && size <= MAX_LEDGER_SIZE) {
        *ledger = (Ledger){allocated(calloc(size, sizeof(int64_t))), size};
        h5_read(file, "/ledger/numbers", H5T_NATIVE_INT64, ledger->numbers, size);
    }
    bool is_sound = ledger->size && json_is_object(stored->recipe) && ledger_is_sound(ledger) &&
                    checksum(ledger, recipe) == h5_integer(file, "/ledger", "checksum");
    for (Entry *entry = NULL; is_sound && (entry = ledger_next(ledger, entry));)
        is_sound = entry_is_possible(entry, stored->shard);
    h5_check(file, is_sound ? 0 : -1);
}

bool read_ledger(StoredLedger *stored, const char *path, DaybreakError *error) {
    *stored = (StoredLedger){0};
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_open(&file, path, error))
        return false;
    bool is_study = h5_has_group(&file, "/ledger");
    if (is_study)
        read_group(&file, stored);
    if (h5_close(&file, error) &&
        (is_study || fail(error, DAYBREAK_BAD_INPUT, "'%s' does not hold a study.", path)))
        return true;
    stored_ledger_free(stored);
    return false;
}

void stored_ledger_free(StoredLedger *stored) {
    ledger_free(&stored->ledger);
    json_decref(stored->recipe);
    stored->recipe = NULL;
}

void release_stored_ledger(void *stored) {
    stored_ledger_free(stored);
}
