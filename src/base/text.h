// Names and numbers as people type them. All text is UTF-8, whatever the process's locale.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_NAME_LENGTH = 64 }; // characters

// Letter case, spaces, hyphens, underscores, full stops and apostrophes make no difference to a
// name, and nor does the way in which an accent is encoded.
// Loading a scenario compares many thousands, and most differ in their first letter.
bool same_name_in_full(const char *a, const char *b);
static inline bool same_name(const char *a, const char *b) {
    unsigned x = (*a | 0x20) - 'a', y = (*b | 0x20) - 'a';
    return (x == y || x >= 26 || y >= 26) && same_name_in_full(a, b);
}
// The fewest letters to add, drop, change or swap, by the same standard.
int name_distance(const char *a, const char *b);
// The index of `name`, or -1.
int find_name(const char *name, const char *const *names, int count);
// "Did you mean 'x'?" when one is close, and otherwise the choices.
const char *suggest_name(Arena *arena, const char *name, const char *const *names, int count);

// The text with control characters and broken UTF-8 as '?', so that a terminal shows it as text.
// Past `most` characters it ends in "...".
const char *printable(Arena *arena, const char *text, int most);
// The same in place, for a text of any length that keeps its line ends. Returns it.
char *make_lines_printable(char *text);
// Columns on a terminal.
int text_width(const char *text);
// "living_room" as "living room".
const char *spoken(Arena *arena, const char *name);
// The text as one word of a shell command.
const char *shell_word(Arena *arena, const char *text);
// 1234567 as "1,234,567".
const char *with_commas(Arena *arena, uint64_t number);

// All of the text as a finite decimal number, such as "4", "0.25" or "1e7".
bool parse_number(const char *text, double *number);
// Whether it is written like "100.000", which is a hundred to some and 100,000 to others.
bool has_thousands_points(const char *text);
// The same as parse_number, for a number with no fraction and no such doubt.
bool parse_whole_number(const char *text, double *number);
