#include "store/shard_list.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/repeat.h"
#include "engine/result.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COMMANDS = 20, MOST_STRETCHES = 200 };

ShardList shard_list_new(Arena *arena, uint64_t count) {
    return (ShardList){count, arena_alloc(arena, sizeof(char *) * count),
                       arena_alloc(arena, sizeof(bool) * count)};
}

bool shard_list_add(ShardList *list, uint64_t index, const char *path, bool is_partial,
                    DaybreakError *error) {
    if (list->paths[index])
        return fail(error, DAYBREAK_BAD_INPUT,
                    "'%s' and '%s' overlap: both are shard %" PRIu64 "/%" PRIu64 ". Leave one out.",
                    list->paths[index], path, index, list->count);
    list->paths[index] = path;
    list->are_partial[index] = is_partial;
    return true;
}

// The path with `wanted` for the last number in it that is `index`, or NULL if there is none. The 5
// of ".h5" does not count.
static const char *renumbered(Arena *arena, const char *path, uint64_t index, uint64_t wanted) {
    for (const char *at = path + strlen(path); at-- > path;) {
        char *end;
        if (isdigit((unsigned char)*at) && (at == path || !isdigit((unsigned char)at[-1])) &&
            strtoull(at, &end, 10) == index && !(at >= path + 2 && !strncmp(at - 2, ".h5", 3)))
            return arena_format(arena, "%.*s%0*" PRIu64 "%s", (int)(at - path), path,
                                *at == '0' ? (int)(end - at) : 1, wanted, end);
    }
    return NULL;
}

// A name for a missing shard that is like those of the others, and is not one of them.
static const char *path_for(Arena *arena, const ShardList *list, uint64_t wanted) {
    if (list->paths[wanted])
        return list->paths[wanted];
    uint64_t known = 0;
    while (!list->paths[known])
        known++;
    const char *path = renumbered(arena, list->paths[known], known, wanted);
    for (uint64_t i = 0; path && i < list->count; i++)
        if (list->paths[i] && !strcmp(path, list->paths[i]))
            path = NULL;
    return path ? path : arena_format(arena, "shard-%" PRIu64 ".h5", wanted);
}

static bool is_wanting(const ShardList *list, uint64_t index) {
    return index < list->count && (!list->paths[index] || list->are_partial[index]);
}

// "3,5-9", as sbatch --array takes them.
static const char *wanting_numbers(Arena *arena, const ShardList *list) {
    const char *text = "";
    for (uint64_t i = 0, stretches = 0; i < list->count; i++) {
        if (!is_wanting(list, i))
            continue;
        if (++stretches > MOST_STRETCHES)
            return arena_format(arena, "%s and more", text);
        text = arena_format(arena, "%s%s%" PRIu64, text, *text ? "," : "", i);
        if (!is_wanting(list, i + 1))
            continue;
        while (is_wanting(list, i + 1))
            i++;
        text = arena_format(arena, "%s-%" PRIu64, text, i);
    }
    return text;
}

bool shard_list_is_whole(const ShardList *list, const char *command, DaybreakError *error) {
    uint64_t wanting = 0;
    for (uint64_t i = 0; i < list->count; i++)
        wanting += is_wanting(list, i);
    if (!wanting)
        return true;
    Arena arena = {0};
    fail(error, DAYBREAK_BAD_INPUT,
         "%" PRIu64 " of the %" PRIu64
         " shards %s missing or partial: %s. Run %s, then merge again:",
         wanting, list->count, wanting == 1 ? "is" : "are", wanting_numbers(&arena, list),
         wanting == 1 ? "this" : "these");
    for (uint64_t i = 0, shown = 0; i < list->count && shown < MOST_COMMANDS; i++)
        if (is_wanting(list, i)) {
            const char *own = command_for(&arena, command, (Range){0}, 0, (Shard){i, list->count});
            fail(error, DAYBREAK_BAD_INPUT, "  %s",
                 resume_command(&arena, own, path_for(&arena, list, i)));
            shown++;
        }
    if (wanting > MOST_COMMANDS)
        fail(error, DAYBREAK_BAD_INPUT, "and %" PRIu64 " more like them.", wanting - MOST_COMMANDS);
    arena_free(&arena);
    return false;
}
