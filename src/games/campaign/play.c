// Campaigns whose effects are quick.
#define QUICK_EFFECTS
#include "games/campaign/rules/trial.h"

Kernel PER_ISA(play_campaign);

void PER_ISA(play_campaign)(Batch *batch) {
    play_batch(batch);
}
