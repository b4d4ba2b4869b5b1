// What a trial takes with it to another phase, in a game whose trials wait in queues. Such a game
// includes this before games/trial.h, and where HAS_QUEUES defines:
//
//   HOLDING_PHASE                       the one that trials most often take several times in a row
//   carry(state, move, phase)           the fields that every scenario needs on coming to a phase
//   list_extras(state, extras, phase)   those that only some scenarios need
//
// The two functions name all that can differ between trials, and that the phase or a later one
// reads before writing it. Any other field holds what another trial left there. One lane has no
// queues, so the tests that compare widths show a field that is missing.
#pragma once

// Fewer lanes are kept busy enough without, and wide sets would be twice as much to move.
#if (defined(LANES_AVX2) || defined(LANES_AVX512)) && !defined(WIDE_SETS)
#define HAS_QUEUES

#include "base/arena.h"
#include "effects/state.h"
#include "games/trial.h"
#include "lanes/packing.h"

#include <string.h>

// A queue has a row for each field, and the rows lie end to end.
typedef struct {
    enum { MEASURING, TO_QUEUE, FROM_QUEUE, ALL_FROM_QUEUE } way;
    Lane *at;
    Packing packing;
    size_t row_length, passed; // in lanes
} Move;

INLINE void carry_field(Move *move, Lanes *field) {
    size_t row = move->passed;
    move->passed += move->row_length;
    if (move->way == TO_QUEUE)
        pack(move->at + row, *field, move->packing);
    else if (move->way == FROM_QUEUE)
        *field = unpack(move->at + row, *field, move->packing);
    else if (move->way == ALL_FROM_QUEUE)
        memcpy(field, move->at + row, sizeof *field);
}

// For a field that is 0 in every trial that comes to the HOLDING_PHASE.
INLINE void clear_field(Move *move, Lanes *field) {
    if (move->way == FROM_QUEUE)
        *field = only(~move->packing.chosen, *field);
}

enum { MAX_EXTRAS = 3 * MAX_IN_PLAY + USE_SETS + 32 }; // for effects, and a game's own

// Fields by their place in the state.
typedef struct {
    int count;
    uint32_t offsets[MAX_EXTRAS];
    const void *state;
} Extras;

INLINE void add_extra(Extras *extras, const Lanes *field) {
    extras->offsets[extras->count++] =
        (uint32_t)((const char *)field - (const char *)extras->state);
}

INLINE void add_extras(Extras *extras, const Lanes *fields, int count) {
    for (int i = 0; i < count; i++)
        add_extra(extras, &fields[i]);
}

// Calls one of the above for each of several fields.
#define FOR_FIELDS(call, first, ...)                                                               \
    do {                                                                                           \
        Lanes *const fields_[] = {__VA_ARGS__};                                                    \
        _Pragma("GCC unroll 32") for (int i_ = 0; i_ < COUNT_OF(fields_); i_++)                    \
            call(first, fields_[i_]);                                                              \
    } while (0)
#define CARRY(move, ...) FOR_FIELDS(carry_field, move, __VA_ARGS__)
#define CLEAR(move, ...) FOR_FIELDS(clear_field, move, __VA_ARGS__)
#define ADD_EXTRAS(extras, ...) FOR_FIELDS(add_extra, extras, __VA_ARGS__)

INLINE void carry_generator(Move *move, Generator *g) {
    CARRY(move, g->a.part, g->b.part, g->c.part, g->counter.part);
}

// What effects change in the course of a trial. Once that is over, only their counts matter.
INLINE void add_effect_extras(Extras *extras, EffectState *state, int phase) {
    const Effects *effects = state->effects;
    Bearers *bearers = state->groups;
    for (int i = 0; i < effects->attribute_count; i++) {
        if (effects->attributes[i].row >= 0)
            add_extra(extras, &state->came_into_play[i]);
        if (effects->changes_attributes && phase != TRIAL_OVER)
            ADD_EXTRAS(extras, &bearers->with[i], &bearers->has_lost[i]);
    }
    if (phase != TRIAL_OVER)
        add_extras(extras, bearers->uses + 1, effects->use_set_count - 1);
}

#endif
