// Encounters of up to 16 figures in all, with any effects.
#include "games/encounter/rules/trial.h"

Kernel PER_ISA(play_encounter_with_any_effects);

void PER_ISA(play_encounter_with_any_effects)(Batch *batch) {
    play_batch(batch);
}
