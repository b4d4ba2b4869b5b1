// The table as it stands, and the questions about it that are worth a vector.
//
// A trial is played on one lane (play_rules.c), so that it can use the encounter's tables as they
// are. It puts these questions to the `Eyes` of the fastest instruction set (play.c), which answer
// for up to 32 figures or spots at once.
#pragma once

#include "games/batch.h"
#include "games/tabletop/terrain.h"

// Where figures stand, or might.
typedef struct {
    Points at;
    int16_t level[MAX_POINTS];
    // What `locate` finds there: which wood and which building, or 0, and 1 if it is cover from
    // every side.
    int16_t wood[MAX_POINTS], building[MAX_POINTS], sheltered[MAX_POINTS];
} Spots;

typedef struct {
    Terrain terrain;
    Distances distances;
    Spots figures;
    Bits present;  // figures that take up room
    Bits blocking; // those of them that block sight
    Bits moving;
} Scene;

// What one figure makes of some spots. Which way anyone faces is not in this.
typedef struct {
    Bits seen;
    Bits covered;        // whoever stays there is in cover from the figure
    Bits covered_moving; // even while moving
} View;

// A point from which the last leg of a move may start.
typedef struct {
    Point at;
    int building, spent;
    Point next; // progress is measured to this,
    int beyond; // which is so far from the goal
} Way;

enum { MAX_WAYS = 5, OUT_OF_REACH = -0x4000 };

// What a shot is worth, by whether it is beyond effective range and whether its target has cover.
typedef struct {
    int range;
    int too_near; // a thrower would be under its own circle
    int worth[2][2];
    int answers[2][2]; // in 64ths: how much of the target's own shot it draws by missing
} Threat;

// A figure's move: how far it can go, and what it wants.
typedef struct {
    int figure;
    Bits enemies; // it cannot pass through these
    int allowance, road_allowance;
    int way_count;
    Way ways[MAX_WAYS];

    Bits watchers;                              // the enemies that it reckons with
    Threat own[MAX_POINTS], theirs[MAX_POINTS]; // its shot at each, and theirs at it
    int boldness, caution; // in 64ths: the weight of its best shot, and of all theirs
    Bits strangers;
    int for_strangers;    // lost by coming into their sight
    int near_enough;      // with a target in range, it counts as this far from the goal at most
    int for_cover;        // the worth of cover that no enemy sees
    Bits friends;         // it keeps in a group with any of these,
    int for_group;        // which is worth this much
    const Point *aims;    // by figure: where each of those means to shoot, or its own place
    int for_friends_shot; // lost by standing in the way
} Move;

// For each spot: what it is worth, or OUT_OF_REACH, and the first way that reaches it.
typedef struct {
    int16_t worth[MAX_POINTS], way[MAX_POINTS];
} Appraisal;

typedef struct {
    void (*locate)(const Scene *scene, Spots *spots);
    // `absent` figures do not block sight: the one that thinks of going there, say.
    View (*watch)(const Scene *scene, int figure, const Spots *spots, Bits absent);
    // Woods are only sampled, so a spot may yet prove a little too far.
    void (*appraise)(const Scene *scene, const Move *move, const Spots *spots,
                     Appraisal *appraisal);
    bool (*find_path)(const Ground *ground, Point from, Point to, Path *path);
} Eyes;

void play_tabletop_rules_scalar(Batch *batch, const Eyes *eyes);
void play_tabletop_rules_teller(Batch *batch, const Eyes *eyes);
