// What the libFuzzer harnesses share. scripts/fuzz runs them, each in a scratch folder.
#pragma once

#include "base/arena.h"
#include "games/scenario.h"

#include <gsl/gsl_rng.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

// Unless it holds, prints why and stops the fuzzer, which saves the input.
void require(bool holds, const char *format, ...) PRINTF_LIKE(2);
// Requires UTF-8 with no control characters but line ends.
void require_plain_text(const char *text);
// Requires the error of a refusal: bad input, with a plain message. Clears it.
void require_refusal(DaybreakError *error);
// Plays a few trials, and requires all of properties.h.
void require_properties(const DaybreakScenario *scenario);

// The one generator, started afresh.
gsl_rng *seeded(unsigned seed);
// Ends a mutator: makes the text the input, cut to the room that there is.
size_t give_text(const char *text, uint8_t *data, size_t room);
