// A night of Dog Soldiers in the stock house, under the plan `hold`.
// A ruling left at zero has the scenario file's default.
#ifndef REFERENCE_NIGHT_H
#define REFERENCE_NIGHT_H

#include "dice.h"
#include "reference.h"

enum { MAX_SQUAD = 5, MAX_PACK = 6, MAX_GUNS = 2 };

// In map order, which breaks ties.
typedef enum {
    LIVING_ROOM,
    KITCHEN,
    MASTER_BEDROOM,
    SECOND_BEDROOM,
    LOO,
    CLOSET,
    PANTRY,
    ROOM_COUNT
} ReferenceRoom;

typedef enum { NO_GUN, PISTOL, MP5, SHOTGUN, G3 } ReferenceGun;

typedef struct {
    const char *name;
    int rep;
    ReferenceGun guns[MAX_GUNS]; // in the order that he uses them
    ReferenceRoom post;
    int extra_melee_dice;
    bool star;
    bool bitten; // Wells: lies in the master bedroom, gains Rep on doubles, and turns
    bool leader; // Cooper: helps with tests, and appears where a werewolf comes in
    bool lucky;  // Joe: is only stunned by the first result that would take him out
} ReferenceSquaddie;

typedef struct {
    int rep, impact;
} ReferenceWerewolf;

typedef struct {
    bool six_always_fails;
    bool six_shotgun_dice; // shotgun_dice: 6
    bool wells_can_move;
    bool star_power;
    bool no_try_on_arrival; // try_on_arrival: false
    bool no_finishing_off;  // finish_off: false
    bool single_roll_melee; // melee: single_roll
    int max_turns;
} ReferenceNightRulings;

// At most one squaddie is bitten, and at most one is the leader.
typedef struct {
    int squad_size, pack_size;
    ReferenceSquaddie squad[MAX_SQUAD];
    ReferenceWerewolf pack[MAX_PACK];
    ReferenceNightRulings rulings;
} ReferenceNight;

// Names the outcomes and metrics of a zeroed `result`, then adds the trials to it.
void reference_play_nights(const ReferenceNight *setup, uint64_t trials, ReferenceDice *dice,
                           ReferenceResult *result);

#endif
