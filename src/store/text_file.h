// A text file that appears whole or not at all.
#pragma once

#include "store/output.h"

#include <stdio.h>

// Has `put` write into a begun output, and commits it.
bool write_text_file(Output *output, void (*put)(FILE *out, const void *context),
                     const void *context, DaybreakError *error);
