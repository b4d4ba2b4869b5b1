// A night whose sets all fit in a byte, in twice the lanes. One lane would gain nothing.
#if defined(LANES_SCALAR) || defined(LANES_TELLER)
typedef int NotBuilt;
#else
#define BYTE_LANES
#include "games/night/rules/trial.h"

Kernel PER_ISA(play_narrow_night);

void PER_ISA(play_narrow_night)(Batch *batch) {
    play_batch(batch);
}
#endif
