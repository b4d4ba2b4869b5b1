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

// `man` is one squaddie, or none.
INLINE void record_death(Night *night, Set man, DeathCause cause) {
    const NightModel *model = night->model;
    Lanes row = index_of(man) * DEATH_CAUSES + (uint16_t)cause;
    tally(&night->trials, some(man), model->cells.deaths,
          row * (uint16_t)(model->house.rooms + 2) + index_of(rooms_of(night, man)));
}

INLINE void record_removal(Night *night, Mask when, RemovalCause cause, Mask killed) {
    int64_t *cells = night->trials.cells + night->model->cells.removals + 2 * cause;
    cells[0] += lane_count(when & ~killed);
    cells[1] += lane_count(when & killed);
}

INLINE void record_ending(Night *night, Mask when, Lanes outcome) {
    const NightModel *model = night->model;
    Trials *trials = &night->trials;
    const Set states[STATE_COUNT] = {night->ready,        night->retired, night->stunned,
                                     night->out_of_fight, night->dead,    night->turned,
                                     night->escaped};
    for (int state = 0; state < STATE_COUNT; state++)
        tally_members(trials, model->cells.fates + state, STATE_COUNT, only(when, states[state]),
                      model->squad.count);
    const Set losses[LOSSES] = {night->dead, night->out_of_fight, night->turned, night->escaped};
    for (int loss = 0; loss < LOSSES; loss++)
        tally(trials, when, model->cells.losses + loss * OUTCOME_COUNT * model->cells.loss_numbers,
              outcome * (uint16_t)model->cells.loss_numbers + count_of(losses[loss]));
    for (int i = 0; i < OUTCOME_COUNT && model->plan.has_items; i++) {
        Mask so = when & is(outcome, i);
        tally_members(trials, model->cells.items_found + i, OUTCOME_COUNT, only(so, night->found),
                      model->items.count);
        tally_members(trials, model->cells.items_used + i, OUTCOME_COUNT, only(so, night->used),
                      model->items.count);
    }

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
    tally_metrics(trials, when, outcome, metrics, count);
}
