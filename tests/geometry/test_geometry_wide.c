// The same tests, with 32 lanes.
#define LANES_GENERIC 32
#include "test_geometry.c" // NOLINT(bugprone-suspicious-include)
