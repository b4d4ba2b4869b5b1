// Any night.
#include "games/night/rules/trial.h"

Kernel PER_ISA(play_night);

void PER_ISA(play_night)(Batch *batch) {
    play_batch(batch);
}
