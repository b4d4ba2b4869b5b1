// Running out of memory. Code passes what it allocates through `allocated`, which does not return
// on failure: it releases what the functions on the stack hold, and the public call that is under
// way fails.
#pragma once

#include "daybreak/daybreak.h"

#include <setjmp.h>

void *allocated(void *memory) __attribute__((returns_nonnull));
_Noreturn void out_of_memory(void);

// A program that sets this ends there instead, on any thread, so that none of its calls fails for
// want of memory. It must not return.
extern void (*end_for_want_of_memory)(void);

// Goes first in a public function, which then fills in `error` and returns `failure`.
#define CATCH_OUT_OF_MEMORY(error, failure)                                                        \
    jmp_buf landing;                                                                               \
    HOLD(.jump = &landing);                                                                        \
    if (setjmp(landing))                                                                           \
    return report_out_of_memory(error), (failure)

// Calls function(pointer) when the block is left, in any way.
#define RELEASE_AT_END(function, pointer) HOLD(function, pointer, .is_always_released = true)
// The same only if memory runs out within the block, for what is otherwise handed on.
#define RELEASE_IF_OUT_OF_MEMORY(function, pointer) HOLD(function, pointer)

// Functions for those, beside free: for a FILE, and for an Arena.
void release_file(void *file);
void release_arena(void *arena);

// The macros' workings: a list, for each thread, of what its stack holds.
typedef struct Held {
    void (*release)(void *pointer);
    void *pointer;
    bool is_always_released;
    jmp_buf *jump;
    struct Held *outer;
} Held;

void hold(Held *held);
void let_go(Held *held);
void report_out_of_memory(DaybreakError *error);

#define HOLD(...) HOLD_AS(HELD_NAME(__COUNTER__), __VA_ARGS__)
#define HOLD_AS(name, ...)                                                                         \
    __attribute__((cleanup(let_go))) Held name = {__VA_ARGS__};                                    \
    hold(&name)
#define HELD_NAME(number) HELD_NAME_OF(number)
#define HELD_NAME_OF(number) held_##number
