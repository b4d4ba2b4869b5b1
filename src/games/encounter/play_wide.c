// Encounters of more than 16 figures in all.
#define WIDE_SETS
#include "games/encounter/rules/trial.h"

Kernel PER_ISA(play_wide_encounter);

void PER_ISA(play_wide_encounter)(Batch *batch) {
    play_batch(batch);
}
