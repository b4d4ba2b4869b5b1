// Why libyaml stopped, in words that say what to change.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <yaml.h>

typedef struct {
    yaml_mark_t at;
    const char *message;
} SyntaxError;

// For a parser that has failed on `text`. An option's value has no lines to name.
SyntaxError syntax_error(Arena *arena, const yaml_parser_t *parser, const char *text, size_t size,
                         bool has_lines);
