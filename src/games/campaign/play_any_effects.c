// Campaigns with any effects.
#include "games/campaign/rules/trial.h"

Kernel PER_ISA(play_campaign_with_any_effects);

void PER_ISA(play_campaign_with_any_effects)(Batch *batch) {
    play_batch(batch);
}
