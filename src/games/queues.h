// Keeps every lane busy. A step's lanes are filled from its phase's queue, and afterwards its
// trials move to the queues of their next phases. Those of the HOLDING_PHASE that are to take it
// again stay in their lanes, so it has vectors of its own.
//
// It is part of games/schedule.h. Moving a vector's trials costs about ten instructions a field, so
// it pays only where the state is small.
#pragma once

#include "games/carry.h"

#include <alloca.h>

enum {
    MOST_IN_FLIGHT = 32 * LANE_COUNT, // trials, in all lanes and queues together
    // Queues are on the stack, and under `ulimit -s unlimited` a thread has only 2 MB of that.
    MOST_BYTES_OF_EXTRAS = 1 << 20
};

typedef struct {
    Lane *rows;
    size_t waiting, in_flight;
    Extras extras;
} Queue;

INLINE Lanes *extra_field(State *state, const Extras *extras, int index) {
    return (Lanes *)((char *)state + extras->offsets[index]);
}

INLINE void carry_trials(State *state, const Queue *queue, Move *move, int phase) {
    move->row_length = MOST_IN_FLIGHT + LANE_COUNT; // a constant, so that addresses are too
    carry(state, move, phase);
    move->row_length = queue->in_flight + LANE_COUNT;
#pragma GCC unroll 1
    for (int i = 0; i < queue->extras.count; i++)
        carry_field(move, extra_field(state, &queue->extras, i));
}

// Returns how many extras it has.
INLINE size_t set_up_queue(Queue *queue, State *state, int phase) {
    queue->waiting = 0;
    queue->extras.count = 0;
    queue->extras.state = state;
    list_extras(state, &queue->extras, phase);
    if (state->trials.batch->rows)
        add_extra(&queue->extras, &state->trials.place.all);
    return (size_t)queue->extras.count;
}

INLINE size_t trials_that_fit(size_t extras) {
    size_t vectors = MOST_BYTES_OF_EXTRAS / sizeof(Lanes) / (extras + 1) - 1;
    return vectors * LANE_COUNT < MOST_IN_FLIGHT ? vectors * LANE_COUNT : MOST_IN_FLIGHT;
}

// Puts trials in the queues of their phases, but for those that the vector holds.
INLINE void send_all_but(Queue *queues, State *state, int held) {
#pragma GCC unroll 32
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        Mask going = is(state->trials.phase, phase);
        if (phase == held || !any(going))
            continue;
        Queue *queue = &queues[phase];
        carry_trials(state, queue,
                     &(Move){TO_QUEUE, queue->rows + queue->waiting, packing_of(going)}, phase);
        queue->waiting += (size_t)lane_count(going);
    }
}

static __attribute__((noinline)) void send_on(Queue *queues, State *state) {
    send_all_but(queues, state, UNUSED);
}

// Fills the lanes that are not `held`, as far as the queue goes. Returns those that have trials.
INLINE Mask fill_lanes(Queue *queue, State *state, int phase, Mask held) {
    Mask arriving = ~held;
    size_t count = (size_t)lane_count(arriving);
    if (phase != HOLDING_PHASE && __builtin_expect(queue->waiting >= LANE_COUNT, true)) {
        queue->waiting -= LANE_COUNT;
        carry_trials(state, queue, &(Move){ALL_FROM_QUEUE, queue->rows + queue->waiting}, phase);
        state->trials.phase = LANES(phase);
        return ALL_LANES;
    }
    if (__builtin_expect(count > queue->waiting, false)) {
        count = queue->waiting;
        arriving = first_lanes_of(arriving, (uint32_t)count);
    }
    queue->waiting -= count;
    carry_trials(state, queue,
                 &(Move){FROM_QUEUE, queue->rows + queue->waiting, unpacking_of(arriving)}, phase);
    state->trials.phase = choose(held | arriving, phase, UNUSED);
    return held | arriving;
}

// Takes one step, if at least `enough` lanes can be filled.
INLINE bool serve(Queue *queues, State states[VECTORS], int phase, size_t enough, Supply *supply,
                  LaneUse *use) {
    Mask here[VECTORS];
    size_t ready = queues[phase].waiting;
    for (int i = 0; i < VECTORS; i++) {
        here[i] = phase == HOLDING_PHASE ? is(states[i].trials.phase, phase) : NO_LANES;
        ready += (size_t)lane_count(here[i]);
    }
    if (ready < enough)
        return false;
#pragma GCC unroll 1
    for (int i = 0; i < VECTORS; i++) {
        here[i] = fill_lanes(&queues[phase], &states[i], phase, here[i]);
        use->offered += LANE_COUNT;
        use->busy += (size_t)lane_count(here[i]);
    }
    run_phase(states, phase, here, supply);
#pragma GCC unroll 1
    for (int i = 0; i < VECTORS; i++)
        if (phase == HOLDING_PHASE)
            send_all_but(queues, &states[i], phase);
        else
            send_on(queues, &states[i]);
    return true;
}

// `finish` leaves what it counted at 0 for the next trial. Lanes that were emptied early need that
// too.
INLINE void clear_extras(State *state, const Extras *extras) {
    for (int i = 0; i < extras->count; i++)
        *extra_field(state, extras, i) = LANES(0);
}

INLINE void play_in_queues(State states[VECTORS], Supply *supply, LaneUse *use) {
    Batch *batch = states->trials.batch;
    State holding[VECTORS];
    prepare_vectors(holding, batch);
    Queue queues[PHASE_COUNT];
    size_t extras = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        extras += set_up_queue(&queues[phase], states, phase);
    size_t in_flight = trials_that_fit(extras);
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        Move move = {MEASURING};
        queues[phase].in_flight = in_flight;
        carry_trials(states, &queues[phase], &move, phase);
        queues[phase].rows = alloca(move.passed * sizeof(Lane));
    }
    while (supply->started < in_flight && supply->started < batch->trials) {
        clear_extras(states, &queues[TRIAL_OVER].extras);
        refill(states, ALL_LANES, supply);
        send_on(queues, states);
    }
    // Only full vectors are played, until that leaves nothing to do.
    for (int patience = 0; patience < 2;) {
        uint64_t before = use->busy;
#pragma GCC unroll 32
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            while (serve(queues, phase == HOLDING_PHASE ? holding : states, phase,
                         patience ? 1 : VECTORS * LANE_COUNT, supply, use))
                continue;
        patience = use->busy == before ? patience + 1 : 0;
    }
}
