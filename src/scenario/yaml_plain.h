// The values that studies write by the thousand, such as `4` or `!replace {a: {rep: 4}}`. To start
// libyaml on each would take longer than to play its trials.
#pragma once

#include "scenario/problems.h"

// The tree that libyaml would give for an option's value. NULL, with no mistake, unless it is all
// plain words, lists and maps, spaced as above and within the limits.
Node *read_plain_yaml(const char *text, size_t size, const char *option, Problems *problems);
