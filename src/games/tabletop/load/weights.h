// What the tactic `adaptive` weighs. weights.c says what each one means.
#pragma once

typedef enum {
    W_LEADER,
    W_SUCCESSION,
    W_FIREPOWER,
    W_DUCK_BACK,
    W_RETURN_FIRE,
    W_SECOND_RETURN,
    W_WILL_TO_FIGHT,
    W_BOLDNESS,
    W_CAUTION,
    W_SURPRISE,
    W_STANDOFF,
    W_TARGET,
    W_COVER,
    W_HARD_COVER,
    W_GROUP,
    W_LINE_OF_FIRE,
    W_SPACING,
    W_CONTACT,
    W_EARLY_CONTACT,
    W_SECOND_CONTACT,
    W_HASTE,
    W_WAITING_HASTE,
    W_HASTE_TO_COVER,
    W_WAIT,
    W_STANDOFF_TURNS,
    W_PATIENCE,
    W_LEAD,
    W_FLANK,
    WEIGHT_COUNT
} Weight;
