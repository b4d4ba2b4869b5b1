// YAML text to a tree and back, through libyaml.
#pragma once

#include "scenario/problems.h"

// NULL, with a mistake, if the text is not one YAML document within the limits. Origins are lines
// of `file`, or just `file` when the text is an option's value.
Node *read_yaml(const char *text, size_t size, const char *file, bool is_option,
                Problems *problems);
// The caller frees the text. With `one_line` it is in flow style, as an option's value would be.
char *write_yaml(const Node *root, bool one_line);
