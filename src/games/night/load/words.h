// The user's own nouns, which stand in for the supplement's in all that a night says.
#pragma once

#include "scenario/setting.h"

enum { NOUN_COUNT = 19 };

// Each is NULL where the supplement's noun stays.
typedef struct {
    const char *own[NOUN_COUNT];
} Nouns;

extern const Setting word_settings[];

void validate_words(const Node *given, Problems *problems);
void build_words(const Node *given, Nouns *nouns, Arena *arena);
// One of our own texts with its nouns replaced. A format stays a format, since no noun holds a '%'.
const char *in_own_words(Arena *arena, const Nouns *nouns, const char *text)
    __attribute__((format_arg(3)));
