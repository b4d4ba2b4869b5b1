// Games one after another, for one instruction set.
#include "games/factions/ai/player.h"
#include "games/factions/rules/rounds.h"
#include "lanes/seeds.h"

Kernel PER_ISA(play_factions);

void PER_ISA(play_factions)(Batch *batch) {
    AiMemory ai = {0};
    Trials trials = {.batch = batch, .cells = batch->cells};
    Match match;
    for (uint32_t i = 0; i < batch->trials; i++) {
        trials.place.at[0] = (uint16_t)i;
        seed_all_alike(&trials.dice, batch->seed, trial_at(batch, i));
        new_match(&match, batch->model, &trials, &ai);
        number_models(&match, true);
        begin_match(&match);
        do
            play_round(&match);
        while (!is_over(&match) && !is_last_round(&match));
        count_match(&match, lanes_in(bit(0), 0));
    }
}
