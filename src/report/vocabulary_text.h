// The moments, verbs and facts in which a game's effects are written, from its tables.
#pragma once

#include "effects/vocabulary.h"

#include <stdio.h>

void print_vocabulary(FILE *out, const Vocabulary *vocabulary, bool as_markdown);
