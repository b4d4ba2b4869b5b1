// Where `new` and `import` put the scenario that they make.
#pragma once

#include "cli/command.h"

extern const struct poptOption yaml_output_options[];

// Writes the file that -o names, or else prints the text. `notes` are lines for the user.
bool put_scenario(const char *yaml, const char *notes, DaybreakError *error);
