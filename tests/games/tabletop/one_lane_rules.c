// The one-lane rules, for a foreign build that gives all its sources the same flags.
#undef LANES_GENERIC
#undef LANES_NEON
#undef LANES_TELLER
#include "games/tabletop/play_rules.c" // NOLINT(bugprone-suspicious-include)
