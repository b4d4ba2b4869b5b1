// Keeps the lanes busy: refills them as trials end, and picks which phase to run.
//
// A game's play.c includes this last, after defining:
//   State                   a struct with a member `Trials trials`
//   set_up(state, model)    once, for what is the same in every trial
//   begin(state, when)      starts new trials
//   finish(state, when)     counts trials that reached TRIAL_OVER
//   phases[]                a Phase for each phase number, in the order that trials usually flow
//   ZEROED_SIZE             optional: how much of a State is zeroed for set_up, if not all
//   BETWEEN_PHASES(state)   optional, and only for one lane: a macro that draws a replay's picture
// A game with a small state may also include games/carry.h, and its trials then wait in queues.
#pragma once

#include "base/arena.h"
#include "games/trial.h"
#include "lanes/seeds.h"

#include <string.h>

#ifndef ZEROED_SIZE
#define ZEROED_SIZE sizeof(State)
#endif
#ifndef BETWEEN_PHASES
#define BETWEEN_PHASES(state) ((void)0)
#endif

enum { PHASE_COUNT = COUNT_OF(phases), UNUSED = 0x7F };

typedef struct {
    Seeds seeds;
    uint32_t started;
} Supply;

static __attribute__((noinline)) Mask first_lanes_of(Mask mask, uint32_t count) {
    uint64_t others = mask_bits(mask);
    while (count--)
        others &= others - 1;
    return mask & under(lane_numbers(), others ? __builtin_ctzll(others) : LANE_COUNT);
}

static __attribute__((noinline)) void refill(State *state, Mask free_lanes, Supply *supply) {
    Trials *trials = &state->trials;
    const Batch *batch = trials->batch;
    uint32_t left = batch->trials - supply->started;
    if (__builtin_expect((uint32_t)lane_count(free_lanes) > left, false)) {
        go_to(trials, free_lanes, UNUSED);
        free_lanes = first_lanes_of(free_lanes, left);
    }
    hand_seeds(&supply->seeds, free_lanes);
    if (batch->rows) {
        uint32_t place = supply->started;
        FOR_EACH_LANE (lane, free_lanes)
            trials->place.at[lane] = (uint16_t)place++;
    }
    supply->started += (uint32_t)lane_count(free_lanes);
    seed_dice(&trials->dice, free_lanes, &supply->seeds);
    if (any(free_lanes))
        begin(state, free_lanes);
}

// Two vectors of trials take each phase together. The processor then has independent work to
// overlap, and half as many scheduling branches to guess. With 64 lanes that gains nothing.
enum { VECTORS = LANE_COUNT == 1 || LANE_COUNT == 64 ? 1 : 2 };

INLINE void run_phase(State states[VECTORS], int phase, const Mask here[VECTORS], Supply *supply) {
    if (phase == TRIAL_OVER)
        for (int i = 0; i < VECTORS; i++)
            if (any(here[i])) {
                finish(&states[i], here[i]);
                refill(&states[i], here[i], supply);
            }
#pragma GCC unroll 8
    for (int stage = 0; stage < MAX_STAGES; stage++)
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++)
            if (phases[phase].stages[stage] && any(here[i]))
                phases[phase].stages[stage](&states[i], here[i]);
}

INLINE void prepare_vectors(State states[VECTORS], Batch *batch) {
    for (State *state = states; state < states + VECTORS; state++) {
        memset(state, 0, ZEROED_SIZE);
        state->trials.batch = batch;
        state->trials.cells = batch->cells;
        state->trials.phase = LANES(UNUSED);
        set_up(state, batch->model);
    }
}

#ifdef HAS_QUEUES
#include "games/queues.h"
#endif

// Goes once through the phases, and runs each that has its quorum, halved `patience` times.
INLINE void sweep(State states[VECTORS], int patience, Supply *supply, LaneUse *use) {
#pragma GCC unroll 32
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        Mask here[VECTORS];
        int waiting = 0;
        for (int i = 0; i < VECTORS; i++)
            waiting += lane_count(here[i] = is(states[i].trials.phase, phase));
        if (waiting <= (phases[phase].quorum * VECTORS * LANE_COUNT / 100) >> patience)
            continue;
        use->busy += (uint64_t)waiting;
        for (int i = 0; i < VECTORS; i++)
            use->offered += any(here[i]) ? LANE_COUNT : 0;
        run_phase(states, phase, here, supply);
    }
}

INLINE void play_batch(Batch *batch) {
    Supply supply = {0};
    if (batch->picks)
        start_picked_seeds(&supply.seeds, batch->seed, batch->first_trial, batch->picks,
                           batch->trials);
    else
        start_seeds(&supply.seeds, batch->seed, batch->first_trial);
    LaneUse use = batch->use;
    State states[VECTORS];
    prepare_vectors(states, batch);
#ifdef HAS_QUEUES
    play_in_queues(states, &supply, &use);
#elif LANE_COUNT == 1
    refill(states, ALL_LANES, &supply);
    for (; states->trials.phase != UNUSED; use.offered++, use.busy++) {
        BETWEEN_PHASES(states);
        run_phase(states, states->trials.phase, &(Mask){ALL_LANES}, &supply);
    }
    BETWEEN_PHASES(states);
#else
    for (int i = 0; i < VECTORS; i++)
        refill(&states[i], ALL_LANES, &supply);
    // Once every quorum is down to none and still nothing runs, the batch is done.
    for (int patience = 0; (VECTORS * LANE_COUNT) >> patience;) {
        uint64_t before = use.busy;
        sweep(states, patience, &supply, &use);
        patience = use.busy == before ? patience + 1 : 0;
    }
#endif
    batch->use = use;
}
