// Hashes that are the same on every machine.
#pragma once

#include "games/layout.h"

#define HASH_START UINT64_C(0xCBF29CE484222325)
uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count);
uint64_t hash_text(const char *text);
// Of the kept tables.
uint64_t digest_of(const Layout *layout, const int64_t *cells);
