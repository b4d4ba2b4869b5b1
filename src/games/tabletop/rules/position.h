// Where a game has got to. With this in the state, a copy of a state can be played on.
#pragma once

#include "games/tabletop/load/model.h"
#include "games/tabletop/rules/scene.h"

typedef enum {
    // A player must choose. actions.h lists the choices.
    CHOOSE_ENTRY,
    CHOOSE_GROUP,
    DECLARE_MOVE,
    MOVE,
    MOVE_INTO_SIGHT,
    ATTACK,
    FALL_SHORT, // of a charge
    RETURN_FIRE,
    GAME_OVER,
    // The rules go on by themselves.
    START_TURN,
    NEXT_SIDE,
    NEXT_GROUP,
    NEXT_PEF,
    NEXT_MOVER,
    END_MOVES,
    NEXT_STRAGGLER,
    NEXT_ATTACKER,
    NEXT_RETURN_FIRE,
    END_ACTIVATION,
    END_TURN,
} Step;

typedef struct {
    Step step;
    Bits choosers; // the figures that the choice is about, all of one side

    // The turn.
    int dice[2];           // each side's Activation die
    int sides_to_go, side; // how many are still to be active, and which is now
    Bits waiting, waiting_pefs;
    Bits were_fleeing; // as it began

    // The activation.
    Bits group;
    Bits acting;     // those who may now move or attack: of the group, or of an enemy that beat it
    Bits in_sight;   // the enemies that the group sees or is seen by, with the rest of their groups
    Bits known;      // those of them against which it needs no Action test
    Bits unseen;     // a move halts on coming into sight of these
    bool had_target; // one of those who move saw an enemy before any moved
    Bits to_declare, movers, have_moved;
    Bits stragglers;                   // have yet to follow a friend into sight
    Allowance allowances[MAX_FIGURES]; // of the movers
    int move_left[MAX_FIGURES];        // for a charge
    Point lines_of_fire[MAX_FIGURES];  // of those that have moved: the nearest enemy in sight, or
                                       // their own place
    Bits to_attack, have_charged;
    Bits attacked; // were shot at or fought

    // The exchange of fire.
    int shooter;
    Bits to_answer, first_target;
    Bits firer, mark; // of the next return fire, or none
} Position;
