// Memory that is freed all at once. A scenario or a result owns one arena, and everything that it
// points to lives there.
#pragma once

#include "base/memory.h"

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed, and aligned for any scalar type.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
// NULL gives NULL.
char *arena_copy(Arena *arena, const char *text);
// The first `length` bytes of a text.
char *arena_copy_part(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);
