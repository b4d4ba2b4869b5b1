// The search behind `balance --even`. In each round it anneals over guessed scores, which costs no
// trials, for revisions that are small and likely to be even. It plays those, and guesses better.
#pragma once

#include "study/roster/meetings.h"

// Fills in the smallest revision that it finds even, or else the closest, and how many it tried. It
// stops early once half of the rounds bring nothing better, or a fifth if it has one that is even.
// False if the study must end.
bool even_out(Meetings *meetings, int rounds, Revision *best, int *tried);
