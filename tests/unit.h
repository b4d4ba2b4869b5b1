// cmocka, with the headers that it needs first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Tests that only gain from more trials play this many times fewer under the sanitizers.
#ifndef SLOWDOWN
#define SLOWDOWN 1
#endif
