// Keeps every lane busy. Before a step, the trials that wait for other phases move to those phases'
// queues, and their lanes are filled from this phase's queue.
//
// It is part of games/schedule.h. Moving a vector's trials costs about ten instructions a field, so
// it pays only where the state is small.
#pragma once

#include "games/carry.h"

#include <alloca.h>

typedef struct {
    QueueRow *rows;
    size_t waiting;
    Extras extras;
} Queue;

INLINE Lanes *extra_field(State *state, const Extras *extras, int index) {
    return (Lanes *)((char *)state + extras->offsets[index]);
}

INLINE void carry_trials(State *state, const Queue *queue, Move *move, int phase) {
    carry(state, move, phase);
#pragma GCC unroll 1
    for (int i = 0; i < queue->extras.count; i++)
        carry_field(move, extra_field(state, &queue->extras, i));
}

// Returns how many rows it needs.
INLINE size_t set_up_queue(Queue *queue, State *state, int phase) {
    queue->waiting = 0;
    queue->extras.count = 0;
    queue->extras.state = state;
    list_extras(state, &queue->extras, phase);
    if (state->trials.batch->rows)
        add_extra(&queue->extras, &state->trials.place.all);
    Move move = {COUNTING_ROWS};
    carry_trials(state, queue, &move, phase);
    return move.rows;
}

// Puts all trials but those that wait for `staying` in the queues of their phases.
static __attribute__((noinline)) void send_on(Queue *queues, State *state, int staying) {
    Lanes next = choose(is(state->trials.phase, staying), UNUSED, state->trials.phase);
#pragma GCC unroll 32
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        Mask going = is(next, phase);
        if (!any(going))
            continue;
        Queue *queue = &queues[phase];
        carry_trials(state, queue,
                     &(Move){TO_QUEUE, queue->rows[0] + queue->waiting, packing_of(going)}, phase);
        queue->waiting += (size_t)lane_count(going);
    }
}

// Takes one step, if at least `enough` lanes can be filled.
INLINE bool serve(Queue *queues, State *state, int phase, size_t enough, Supply *supply,
                  LaneUse *use) {
    Queue *queue = &queues[phase];
    Mask staying = is(state->trials.phase, phase), arriving = ~staying;
    size_t stay = (size_t)lane_count(staying), arrive = LANE_COUNT - stay;
    if (stay + queue->waiting < enough)
        return false;
    if (__builtin_expect(arrive > queue->waiting, false)) {
        arrive = queue->waiting;
        arriving = first_lanes_of(arriving, (uint32_t)arrive);
    }
    send_on(queues, state, phase);
    queue->waiting -= arrive;
    carry_trials(state, queue,
                 &(Move){FROM_QUEUE, queue->rows[0] + queue->waiting, unpacking_of(arriving)},
                 phase);
    state->trials.phase = choose(staying | arriving, phase, UNUSED);
    use->offered += LANE_COUNT;
    use->busy += stay + arrive;
    run_phase(state, phase, staying | arriving, supply);
    return true;
}

// `finish` leaves what it counted at 0 for the next trial. Lanes that were emptied early need that
// too.
INLINE void clear_extras(State *state, const Extras *extras) {
    for (int i = 0; i < extras->count; i++)
        *extra_field(state, extras, i) = LANES(0);
}

// Goes on from vectors that have begun their trials.
INLINE void play_in_queues(State states[VECTORS], Supply *supply, LaneUse *use) {
    Batch *batch = states->trials.batch;
    Queue queues[PHASE_COUNT];
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        queues[phase].rows = alloca(sizeof(QueueRow) * set_up_queue(&queues[phase], states, phase));
    while (supply->started < IN_FLIGHT && supply->started < batch->trials) {
        send_on(queues, states, UNUSED);
        clear_extras(states, &queues[TRIAL_OVER].extras);
        refill(states, ALL_LANES, supply);
    }
    // Only full vectors are played, until that leaves nothing to do.
    for (int patience = 0; patience < 2;) {
        uint64_t before = use->busy;
#pragma GCC unroll 32
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            for (size_t i = 0; serve(queues, &states[i % VECTORS], phase, patience ? 1 : LANE_COUNT,
                                     supply, use);)
                i++;
        patience = use->busy == before ? patience + 1 : 0;
        for (int i = 0; patience && i < VECTORS; i++) {
            send_on(queues, &states[i], UNUSED);
            states[i].trials.phase = LANES(UNUSED);
        }
    }
}
