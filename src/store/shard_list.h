// Which shards of a run or study a merge has been given, and how to make the others.
#pragma once

#include "base/arena.h"
#include "daybreak/daybreak.h"
#include "engine/range.h"

typedef struct {
    uint64_t count;
    const char **paths; // by shard, or NULL where it is missing
    bool *are_partial;
} ShardList;

ShardList shard_list_new(Arena *arena, uint64_t count);
// False if that shard is there already.
bool shard_list_add(ShardList *list, uint64_t index, const char *path, bool is_partial,
                    DaybreakError *error);
// False, with the commands that would finish them, if shards are missing or partial. `command`
// plays the whole.
bool shard_list_is_whole(const ShardList *list, const char *command, DaybreakError *error);
