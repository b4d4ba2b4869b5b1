#include "lanes/shuffles.h"

// The two bytes of a lane.
#define BYTES(lane) ((lane)*0x0202 + 0x0100)
// How many of the lanes before this one are chosen.
#define BEFORE(choice, lane) __builtin_popcount((choice) & ((1 << (lane)) - 1))
// The chosen lane that comes to this place: the number of lanes that leave it still empty.
#define IS_PAST(c, place, lane) (BEFORE(c, lane) <= (place))
#define CHOSEN(c, p)                                                                               \
    (IS_PAST(c, p, 1) + IS_PAST(c, p, 2) + IS_PAST(c, p, 3) + IS_PAST(c, p, 4) +                   \
     IS_PAST(c, p, 5) + IS_PAST(c, p, 6) + IS_PAST(c, p, 7))

#define HALF(f, c, i)                                                                              \
    BYTES(f(c, i)), BYTES(f(c, (i) + 1)), BYTES(f(c, (i) + 2)), BYTES(f(c, (i) + 3))
#define ROW(f, c)                                                                                  \
    {                                                                                              \
        { HALF(f, c, 0), HALF(f, c, 4) }                                                           \
    }
#define ROWS_4(f, c) ROW(f, c), ROW(f, (c) + 1), ROW(f, (c) + 2), ROW(f, (c) + 3)
#define ROWS_16(f, c) ROWS_4(f, c), ROWS_4(f, (c) + 4), ROWS_4(f, (c) + 8), ROWS_4(f, (c) + 12)
#define ROWS_64(f, c)                                                                              \
    ROWS_16(f, c), ROWS_16(f, (c) + 16), ROWS_16(f, (c) + 32), ROWS_16(f, (c) + 48)
#define ROWS(f) ROWS_64(f, 0), ROWS_64(f, 64), ROWS_64(f, 128), ROWS_64(f, 192)

const HalfShuffle packing_shuffles[256] = {ROWS(CHOSEN)}, unpacking_shuffles[256] = {ROWS(BEFORE)};
