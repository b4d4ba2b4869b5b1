#include "base/memory.h"

#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>

void (*end_for_want_of_memory)(void);

static _Thread_local Held *innermost;

void hold(Held *held) {
    held->outer = innermost;
    innermost = held;
}

void let_go(Held *held) {
    innermost = held->outer;
    if (held->is_always_released)
        held->release(held->pointer);
}

void out_of_memory(void) {
    if (end_for_want_of_memory)
        end_for_want_of_memory();
    for (Held *held; (held = innermost);) {
        if (held->jump)
            longjmp(*held->jump, 1);
        innermost = held->outer;
        held->release(held->pointer);
    }
    abort(); // a public function lacks CATCH_OUT_OF_MEMORY
}

void *allocated(void *memory) {
    if (!memory)
        out_of_memory();
    return memory;
}

void release_file(void *file) {
    fclose(file);
}

void release_arena(void *arena) {
    arena_free(arena);
}
