#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// AddressSanitizer sees only whole blocks unless it is told of the gaps within them.
#ifdef DAYBREAK_SANITIZE
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) (void)0
enum { GAP = 0 };
#endif

// Many arenas hold only a few words, and a block is zeroed whole.
enum { FIRST_BLOCK_SIZE = 1024, BLOCK_SIZE = 16384 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    max_align_t memory[];
} ArenaBlock;

void *arena_alloc(Arena *arena, size_t wanted) {
    size_t size = (wanted + 15) / 16 * 16 + GAP;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < size) {
        size_t usual = block ? BLOCK_SIZE : FIRST_BLOCK_SIZE, room = size > usual ? size : usual;
        block = allocated(calloc(1, sizeof *block + room));
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    char *memory = (char *)block->memory + block->used;
    block->used += size;
    ASAN_POISON_MEMORY_REGION(memory + wanted, size - wanted);
    return memory;
}

// Most formats only join texts, which printf does slowly enough to show in a study. Returns the
// size of the result, or 0 if the format has more than %s in it, or there is no room.
static size_t join(char *text, size_t room, const char *format, va_list arguments) {
    size_t size = 0;
    for (; *format && size < room; format++) {
        if (*format != '%') {
            text[size++] = *format;
            continue;
        }
        const char *part = *++format == 's' ? va_arg(arguments, const char *) : NULL;
        if (!part)
            return 0;
        while (*part && size < room)
            text[size++] = *part++;
    }
    if (size == room)
        return 0;
    text[size] = '\0';
    return size + 1;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    char usual[256];
    va_list copy;
    va_copy(copy, arguments);
    size_t size = join(usual, sizeof usual, format, copy);
    va_end(copy);
    va_copy(copy, arguments);
    size = size ? size : (size_t)vsnprintf(usual, sizeof usual, format, copy) + 1;
    va_end(copy);
    char *text = arena_alloc(arena, size);
    if (size <= sizeof usual)
        return memcpy(text, usual, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_copy(Arena *arena, const char *text) {
    if (!text)
        return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, size), text, size);
}

char *arena_copy_part(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1), text, length);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
