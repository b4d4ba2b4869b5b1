// The values of options, as people type them.
#pragma once

#include "daybreak/daybreak.h"

// Fails with "OPTION cannot be 'TEXT'. Give FIX."
bool refuse_value(const char *option, const char *text, const char *fix, DaybreakError *error);
// Reads an option's count, such as "1000000" or "1e6". If `text` is NULL, `count` stays as it is.
bool read_count(const char *option, const char *text, uint64_t least, uint64_t most,
                uint64_t *count, DaybreakError *error);
// The same for a share above 0 and below 1, such as "0.001" or "0.1%".
bool read_share(const char *option, const char *text, double *share, DaybreakError *error);
// A number, which may be a percentage.
bool parse_amount(const char *text, double *amount);
