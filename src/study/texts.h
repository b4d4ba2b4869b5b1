// Lists that grow in an arena.
#pragma once

#include "base/arena.h"

// A growing list of texts, which is always NULL-terminated once it has any.
typedef struct {
    const char **at;
    int count;
} Texts;

void add_text(Arena *arena, Texts *texts, const char *text);
const char *join_texts(Arena *arena, Texts texts, const char *between);
// Those that are not empty.
Texts lines_of(Arena *arena, const char *text);
// Makes room for one more item in a list that has grown by this alone.
void *with_room(Arena *arena, void *items, int count, size_t item_size)
    __attribute__((returns_nonnull));
