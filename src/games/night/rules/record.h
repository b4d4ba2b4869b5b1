// What is counted as a night goes on, and when it ends.
#pragma once

#include "games/night/rules/gear.h"

// Most hours end with nobody in the rarer states, which are counted apart.
INLINE void record_hour(Night *night, Mask when, int offset) {
    HourCounts *counts = (HourCounts *)(night->trials.cells + offset);
    LaneArray hour = {this_hour(night)}, ready = {count_of(night->ready)};
    LaneArray werewolves = {count_of(night->pool | wolves_on_board(night))};
    WideArray tests = {COUNTED(night->tests_taken)}, failed = {COUNTED(night->tests_failed)};
    FOR_EACH_LANE (lane, when) {
        HourCounts *now = &counts[hour.at[lane]];
        now->ready[ready.at[lane]]++;
        now->werewolves[werewolves.at[lane]]++;
        now->tests += tests.at[lane];
        now->failed += failed.at[lane];
        now->failed_squares += (int64_t)failed.at[lane] * failed.at[lane];
    }
    LaneArray retired = {count_of(night->retired)}, stunned = {count_of(night->stunned)};
    LaneArray out = {count_of(night->out_of_fight)}, escaped = {count_of(night->escaped)};
    FOR_EACH_LANE (lane, when & some(retired.all | stunned.all | out.all | escaped.all)) {
        int64_t *in_state = counts[hour.at[lane]].in_state;
        in_state[RETIRED] += retired.at[lane];
        in_state[STUNNED] += stunned.at[lane];
        in_state[OUT_OF_FIGHT] += out.at[lane];
        in_state[GOT_AWAY] += escaped.at[lane];
    }
    reset_counter(&night->tests_taken, when);
    reset_counter(&night->tests_failed, when);
}

INLINE void record_turning(Night *night, Mask when, Set man) {
    EVENT(when, HAPPENED, 0, MAN_TURNS + index_of(man));
    tally(&night->trials, when, night->model->cells.turned,
          WIDE(index_of(man)) * (uint16_t)night->model->hours + WIDE(this_hour(night)));
}

// `man` is one squaddie, or none.
INLINE void record_death(Night *night, Set man, DeathCause cause) {
    const NightModel *model = night->model;
    Wide row = WIDE(index_of(man)) * (uint16_t)model->cells.death_causes + (uint16_t)cause;
    tally(&night->trials, some(man), model->cells.deaths,
          row * (uint16_t)model->house.places + WIDE(index_of(room_of(night, man))));
}

INLINE void record_removal(Night *night, Mask when, Attack cause, Mask killed) {
    EVENT(when, FELL, PACK, -1, (int)cause, -1);
    int64_t *cells = night->trials.cells + night->model->cells.removals + 2 * cause;
    cells[0] += lane_count(when & ~killed);
    cells[1] += lane_count(when & killed);
}

INLINE void record_items(Night *night, Mask when, Lanes outcome, Set items, int offset) {
    Set by_outcome[OUTCOME_COUNT];
    for (int i = 0; i < OUTCOME_COUNT; i++)
        by_outcome[i] = only(when & is(outcome, i), items);
    tally_members(&night->trials, offset, OUTCOME_COUNT, by_outcome, OUTCOME_COUNT,
                  night->model->items.count);
}

INLINE void record_ending(Night *night, Mask when, Lanes outcome) {
    const NightModel *model = night->model;
    Trials *trials = &night->trials;
    Set states[STATE_COUNT] = {night->ready, night->retired, night->stunned, night->out_of_fight,
                               night->dead,  night->turned,  night->escaped};
    for (int state = 0; state < STATE_COUNT; state++)
        states[state] = only(when, states[state]);
    tally_members(trials, model->cells.fates, STATE_COUNT, states, STATE_COUNT, model->squad.count);
    const Set losses[LOSSES] = {night->dead, night->out_of_fight, night->turned, night->escaped};
    Cell lost[LOSSES];
    for (int loss = 0; loss < LOSSES; loss++)
        lost[loss] = (Cell){
            {WIDE(outcome) * (uint16_t)model->cells.loss_numbers + WIDE(count_of(losses[loss]))},
            model->cells.losses + loss * OUTCOME_COUNT * model->cells.loss_numbers};
    tally_each(trials, when, lost, LOSSES);
    if (model->plan.has_items) {
        record_items(night, when, outcome, night->found, model->cells.items_found);
        record_items(night, when, outcome, night->used | gear_used(night), model->cells.items_used);
    }

    count_effect_trials(&night->effects, when);

    Set alive = living_on_board(night) | night->escaped;
    WideArray metrics[3 + 2 * MAX_SQUAD];
    int count = 0;
    metrics[count++].all = COUNTED(night->turns);
    metrics[count++].all = WIDE(count_of(alive));
    metrics[count++].all = WIDE(count_of(night->removed));
    for (int i = 0; i < model->squad.count; i++) {
        if (model->squad.with[BITTEN] >> i & 1)
            metrics[count++].all = WIDE(only(has(night->turned, 1 << i), 1));
        metrics[count++].all = WIDE(only(has(alive, 1 << i), 1));
    }
    tally_metrics(trials, when, outcome, metrics, count);
}
