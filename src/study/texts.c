#include "study/texts.h"

#include <string.h>

// A list has room for the next power of two, and for one zeroed item after that.
void *with_room(Arena *arena, void *items, int count, size_t item_size) {
    if (items && (count & (count - 1)))
        return items;
    void *more = arena_alloc(arena, item_size * (2 * (size_t)count + 2));
    return items ? memcpy(more, items, item_size * (size_t)count) : more;
}

void add_text(Arena *arena, Texts *texts, const char *text) {
    texts->at = with_room(arena, (void *)texts->at, texts->count, sizeof *texts->at);
    texts->at[texts->count++] = text;
}

const char *join_texts(Arena *arena, Texts texts, const char *between) {
    size_t size = 1;
    for (int i = 0; i < texts.count; i++)
        size += strlen(texts.at[i]) + strlen(between);
    char *joined = arena_alloc(arena, size), *end = joined;
    for (int i = 0; i < texts.count; i++)
        end = stpcpy(stpcpy(end, i ? between : ""), texts.at[i]);
    return joined;
}

Texts lines_of(Arena *arena, const char *text) {
    Texts lines = {0};
    for (char *rest = arena_copy(arena, text), *line; (line = strsep(&rest, "\n"));)
        if (*line)
            add_text(arena, &lines, line);
    return lines;
}
