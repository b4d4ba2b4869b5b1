// What is counted as a night goes on, and when it ends.
#pragma once

#include "games/night/night.h"

INLINE void record_hour(Night *night, Mask when, int offset) {
    LaneArray values[HOUR_VALUES] = {
        [HOUR_NIGHTS] = {LANES(1)},
        [RETIRED] = {count_of(night->retired)},
        [STUNNED] = {count_of(night->stunned)},
        [OUT_OF_FIGHT] = {count_of(night->out_of_fight)},
        [DEAD] = {count_of(night->dead)},
        [TURNED] = {count_of(night->turned)},
        [GOT_AWAY] = {count_of(night->escaped)},
        [HOUR_TESTS] = {night->tests_taken},
        [HOUR_FAILED] = {night->tests_failed},
        [HOUR_WEREWOLVES] = {count_of(night->pool | wolves_on_board(night))},
    };
    tally_row(&night->trials, when, offset, this_hour(night), values, HOUR_VALUES);
    update(when, night->tests_taken, 0);
    update(when, night->tests_failed, 0);
}

INLINE void record_turning(Night *night, Mask when, Set man) {
    tally(&night->trials, when, night->model->cells.turned,
          index_of(man) * (uint16_t)night->model->hours + this_hour(night));
}

// With nobody left in play, those out of the fight count as dead.
PHASE finish(Night *night, Mask when) {
    const NightModel *model = night->model;
    Mask early = when & at_most(night->hours_begun, model->hours),
         nobody = early & none(in_play(night));
    Set left_behind = only(nobody, night->out_of_fight);
    change_state(night, left_behind, &night->dead);
    TELL(some(left_behind), "Nobody is left to protect %s.", WHO(left_behind));
    Lanes outcome =
        choose(early & ~nobody, UNRESOLVED,
               choose(some(night->escaped), ESCAPED, choose(nobody, WIPED_OUT, SURVIVED)));
    record_hour(night, early, model->cells.endings);
    tally(&night->trials, when & is(outcome, WIPED_OUT), model->cells.wiped_out, this_hour(night));

    const Set states[STATE_COUNT] = {night->ready,        night->retired, night->stunned,
                                     night->out_of_fight, night->dead,    night->turned,
                                     night->escaped};
    for (int state = 0; state < STATE_COUNT; state++)
        tally_members(&night->trials, model->cells.fates + state, STATE_COUNT,
                      only(when, states[state]), model->squad.count);

    const Set losses[] = {night->dead, night->out_of_fight, night->turned, night->escaped};
    for (uint16_t loss = 0; loss < 4; loss++)
        tally(&night->trials, when, model->cells.losses,
              (outcome + (uint16_t)(loss * 4)) * (uint16_t)model->cells.loss_numbers +
                  count_of(losses[loss]));

    Set alive = living_on_board(night) | night->escaped;
    LaneArray metrics[3 + 2 * MAX_SQUAD] = {0};
    int count = 0;
    metrics[count++].all = night->turns;
    metrics[count++].all = count_of(alive);
    metrics[count++].all = count_of(night->removed);
    for (int i = 0; i < model->squad.count; i++) {
        if (model->squad.with[BITTEN] >> i & 1)
            metrics[count++].all = only(has(night->turned, 1 << i), 1);
        metrics[count++].all = only(has(alive, 1 << i), 1);
    }
    tally_metrics(&night->trials, when, outcome, metrics, count);
}
