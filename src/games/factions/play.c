// Games one after another, for one instruction set.
#include "games/factions/ai/master.h"
#include "lanes/seeds.h"

Kernel PER_ISA(play_factions);

void PER_ISA(play_factions)(Batch *batch) {
    AiMemory memory = {0};
    AiNotes notes = {&memory};
    Trials trials = {.batch = batch, .cells = batch->cells};
    Match match;
    for (uint32_t i = 0; i < batch->trials; i++) {
        trials.place.at[0] = (uint16_t)i;
        seed_all_alike(&trials.dice, batch->seed, trial_at(batch, i));
        new_match(&match, batch->model, &trials, &notes);
        number_models(&match, true);
        begin_match(&match);
        for (open_round(&match); !match.is_finished;) {
            Declaration declared = choose_action(&match);
            apply(&match, &declared);
        }
        count_match(&match, lanes_in(bit(0), 0));
    }
}
