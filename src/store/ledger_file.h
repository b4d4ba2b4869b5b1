// The /ledger group of a study's file: its counts so far, and what they are the counts of.
#pragma once

#include "engine/ledger.h"
#include "store/h5.h"

typedef struct {
    Ledger ledger;
    json_t *recipe; // as api/recipe.h makes it
    Shard shard;
    bool is_partial;
} StoredLedger;

void write_ledger(H5File *file, const StoredLedger *stored);
// Whether the file at `path` can be read and has a ledger.
bool has_ledger(const char *path);
// On success the caller frees it.
bool read_ledger(StoredLedger *stored, const char *path, DaybreakError *error);
void stored_ledger_free(StoredLedger *stored);
// The same, for RELEASE_AT_END.
void release_stored_ledger(void *stored);
