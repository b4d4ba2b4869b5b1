// The encounter again, with five attributes of a designer's written in. It is a build of its own,
// so that the printed game, which is the baseline for speed, does not pay for them.
#define WITH_EFFECTS true
#define reference_play_encounters reference_play_encounters_with_effects
#include "encounter.c" // NOLINT(bugprone-suspicious-include)
