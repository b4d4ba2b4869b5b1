// Asking the library a command that was typed.
#pragma once

#include "api/work.h"
#include "cli/command.h"

// What `run` and the studies take beside the library's options, and a search's --write.
extern const struct poptOption job_command_options[], write_option;

// Runs one of those. Each argument is a scenario.
bool run_job(const char *const *arguments, DaybreakError *error);
void forget_job_options(void);
// Declares the running command's options, and reads those that were typed.
bool read_typed_options(Arena *arena, Given *given, DaybreakError *error);
// Asks the running command about one scenario. The options that were typed override those given
// here.
DaybreakAnswer *ask_about(const DaybreakScenario *scenario, Arena *arena, Texts options,
                          DaybreakError *error);
