// Failures travel to the caller as text; nothing below the command line prints.
#pragma once

#include "base/arena.h"
#include "daybreak/daybreak.h"

// Adds a line to the error, which may be NULL, and makes it printable. Returns false, for
// `return fail(...)`.
bool fail(DaybreakError *error, DaybreakStatus status, const char *format, ...) PRINTF_LIKE(3);
