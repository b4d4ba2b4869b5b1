// The state of a night in play. night.c decides who does what, and night_combat.c what comes of it.
#ifndef REFERENCE_NIGHT_STATE_H
#define REFERENCE_NIGHT_STATE_H

#include "night.h"

// The pack has room for a squaddie who turns.
enum { MAX_WEREWOLVES = MAX_PACK + 1, OPENING_COUNT = 8 };

typedef enum { READY, RETIRED, STUNNED, OUT_OF_FIGHT, DEAD, TURNED } Condition;

typedef struct {
    const ReferenceSquaddie *is;
    Condition condition;
    ReferenceRoom room;
    int rep;
    int attackers; // werewolves in melee with him
    int star_dice_lost;
    bool empty[MAX_GUNS];
    bool luck_spent;
} Squaddie;

typedef enum { IN_POOL, OUTSIDE, INSIDE, REMOVED } Place;

typedef struct {
    int rep, impact;
    Place place;
    ReferenceRoom room; // the one that it is in, or that its opening leads to
    int opening;        // while outside
    Squaddie *opponent; // NULL unless in melee
    int howled_on;      // the turn of its first howl since it arrived, or 0
    bool stunned, regenerated;
} Werewolf;

typedef struct {
    const ReferenceNightRulings *rulings;
    ReferenceDice *dice;
    int squad_size, pack_size;
    Squaddie squad[MAX_SQUAD];
    Werewolf pack[MAX_WEREWOLVES];
    Squaddie *bitten, *leader; // NULL when the squad has none
    bool open[OPENING_COUNT];
    int squaddies_up; // ready, retired or stunned
    int werewolves_on_board, most_werewolves;
    int turns;
} Night;

static inline bool is_on_feet(const Squaddie *squaddie) {
    return squaddie->condition == READY || squaddie->condition == RETIRED;
}

static inline bool is_up(const Squaddie *squaddie) {
    return is_on_feet(squaddie) || squaddie->condition == STUNNED;
}

static inline bool is_alive(const Squaddie *squaddie) {
    return squaddie->condition != DEAD && squaddie->condition != TURNED;
}

static inline bool is_free_to_react(const Squaddie *squaddie, ReferenceRoom room) {
    return squaddie->condition == READY && squaddie->room == room && squaddie->attackers == 0;
}

static inline bool can_move(const Night *night, const Squaddie *squaddie) {
    return !squaddie->is->bitten || (night->rulings->wells_can_move && squaddie->rep >= 2);
}

// The index of the gun that he would fire, or -1.
static inline int loaded_gun(const Squaddie *squaddie) {
    for (int i = 0; i < MAX_GUNS; i++)
        if (squaddie->is->guns[i] != NO_GUN && !squaddie->empty[i])
            return i;
    return -1;
}

// The house is a tree: every other room has one door that leads towards the living room.
static inline ReferenceRoom inner_room(ReferenceRoom room) {
    return room == PANTRY ? KITCHEN : LIVING_ROOM;
}

static inline bool rooms_adjoin(ReferenceRoom a, ReferenceRoom b) {
    return a != b && (inner_room(a) == b || inner_room(b) == a);
}

static inline int roll_passes(Night *night, int count, int rep) {
    return count_at_most(night->dice, count, highest_pass(rep, night->rulings->six_always_fails));
}

static inline int take_starred_test(Night *night, const Squaddie *squaddie) {
    return squaddie->is->star ? 2 : roll_passes(night, 2, squaddie->rep);
}

// Ends his melees too. He is to be stunned or worse.
void reference_put_down(Night *night, Squaddie *squaddie, Condition condition);

// Does nothing if he has no loaded gun.
void reference_fire(Night *night, Squaddie *shooter, Werewolf *target, bool snap_fire);

// All that follows a passed Wanting To Charge test.
void reference_charge(Night *night, Werewolf *werewolf, Squaddie *target);

// One round between the werewolf and its opponent.
void reference_fight_round(Night *night, Werewolf *werewolf, bool squaddie_is_exposed);

#endif
