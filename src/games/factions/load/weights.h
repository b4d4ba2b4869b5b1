// What the AI weighs. weights.c says what each one means.
#pragma once

typedef enum {
    W_HARM,
    W_FATIGUE,
    W_BLAST,
    W_ABILITY,
    W_FIREPOWER,
    W_SHOT,
    W_CONTACT,
    W_TIE_UP,
    W_CAUTION,
    W_REACH_CAUTION,
    W_CHARGE_CAUTION,
    W_LULL,
    W_DISTRACTION,
    W_MOST_DANGER,
    W_CROWDING,
    W_OUT_OF_RANGE,
    W_OUT_OF_REACH,
    W_ONWARD,
    W_MOVE,
    W_ORDERS,
    W_RUMMAGE,
    W_PLOY,
    GREEDY_WEIGHTS, // the rest are about timing, and are 0 for the greedy player
    W_READINESS = GREEDY_WEIGHTS,
    W_CAUTION_NOW,
    W_REACH_CAUTION_NOW,
    W_ATTACK_FIRST,
    W_GAIN_FIRST,
    W_DOOMED_FIRST,
    W_PATIENCE,
    W_ESCAPE,
    W_TEMPO,
    WEIGHT_COUNT
} Weight;
