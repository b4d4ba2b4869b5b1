// The plain simulators that `bench` measures against. They are a program of their own,
// daybreak-reference, in the same folder as this one.
#pragma once

#include "daybreak/daybreak.h"

// False, with an error, if that program is not there.
bool find_plain_simulator(DaybreakError *error);
// One of its cases as a scenario, which the caller frees. NULL if it has no case of that name.
char *plain_case_scenario(const char *name);
// The CPU time that it takes to play a case so often, or NaN if it fails.
double plain_case_seconds(const char *name, uint64_t trials);
