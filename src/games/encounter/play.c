// Encounters of up to 16 figures in all, whose effects are quick.
#define QUICK_EFFECTS
#include "games/encounter/rules/trial.h"

Kernel PER_ISA(play_encounter);

void PER_ISA(play_encounter)(Batch *batch) {
    play_batch(batch);
}
