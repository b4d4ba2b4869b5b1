// What a figure wants of the spot that it moves to. A point of worth is a quarter inch of ground.
#pragma once

#include "games/tabletop/rules/scene.h"

enum { MOST_WORTH = 511 }; // of a shot or a distance, so that it fits a lane when it is weighed

// What a shot is worth, by whether it is beyond effective range and whether its target has cover.
typedef struct {
    int range;
    int too_near; // a thrower would be under its own circle
    int worth[2][2];
    int answers[2][2]; // in 64ths: how much of the target's own shot it draws by missing
} Threat;

typedef struct Priorities {
    int figure;
    Bits watchers;                                      // the enemies that see any of the spots
    Bits seen[MAX_POINTS];                              // by each of them
    const Threat *own[MAX_POINTS], *theirs[MAX_POINTS]; // its shot at each, and theirs at it
    int boldness, caution; // in 64ths: the weight of its best shot, and of all theirs
    Bits unseen;           // enemies that its group has not seen in this activation
    int for_contact;       // lost by coming into their sight
    int near_enough;       // with a target in range, it counts as this far from the goal at most
    int for_cover;         // the worth of cover that no enemy sees
    Bits friends;          // it keeps in a group with any of these,
    int for_group;         // which is worth this much
    const Point *lines_of_fire;
    int for_friends_shot; // lost by standing in one of those

    // Only `adaptive` weighs these.
    bool adapts;
    int foe;                // the nearest, from which it would like cover
    int surprise, haste;    // in 64ths: the shots on losing an Action test, and the ground to cover
    int closing;            // how far an enemy will close before it shoots
    int for_target;         // having one within effective range
    int for_hard_cover;     // more, if it is not that of woods
    int blast, for_spacing; // lost by standing so near a friend
} Priorities;
