// The table as it stands, and the questions about it that are worth a vector.
//
// A trial is played on one lane (play_rules.c), so that it can use the encounter's tables as they
// are. It puts these questions to the `Queries` of the fastest instruction set (play.c), which
// answer for up to 32 figures or spots at once.
#pragma once

#include "games/batch.h"
#include "games/tabletop/load/terrain.h"

// Where figures stand, or might.
typedef struct {
    Points at;
    int16_t level[MAX_POINTS];
    // What `locate` finds there: which wood and which building, or 0; 1 if it is cover from every
    // side; and a bit for each piece of scatter, and each crest, that it is at.
    int16_t wood[MAX_POINTS], building[MAX_POINTS], sheltered[MAX_POINTS], scatter[MAX_POINTS];
    int16_t crests[MAX_POINTS];
    Box bounds; // round them all
} Spots;

typedef struct {
    Terrain terrain;
    Distances distances;
    Spots figures;
    Bits present;  // figures that take up room
    Bits blocking; // those of them that block sight
    Bits moving;
    Bits open_to[MAX_POINTS]; // by figure: those that only other figures could hide from it
} Scene;

// A point from which the last leg of a move may start.
typedef struct {
    Point at;
    int building, spent;
    Point next; // progress is measured to this,
    int beyond; // which is so far from the goal
    int came_from;
} Bend;

enum { MAX_BENDS = 5, UNIT = 256 /* the length of a direction */ };

typedef struct {
    int anywhere, by_road;
} Allowance;

// How far a figure can get on its way to a goal.
typedef struct {
    int figure;
    Bits enemies; // it cannot pass through these
    Allowance allowance;
    int bend_count;
    Bend bends[MAX_BENDS]; // the first is where it stands
    Point farthest;        // along the route
} Trip;

// Spots that a figure might move to, and those of them that it can reach.
typedef struct {
    Spots spots;
    Bits reached;
    int16_t bend[MAX_POINTS];  // the first from which each is reached
    int16_t to_go[MAX_POINTS]; // from there to the goal
} Destinations;

struct Priorities;

typedef struct {
    void (*locate)(const Scene *scene, Spots *spots);
    // Call when a figure has a new place or level.
    void (*relocate)(Scene *scene, int figure);
    // Those of `others` that the figure has a line of sight to.
    Bits (*sees)(const Scene *scene, int figure, Bits others);
    // The spots that any of the watchers has a line of sight to, once the mover has left its place.
    Bits (*watched)(const Scene *scene, Bits watchers, const Spots *spots, int mover);
    // The same for each watcher, of the spots `among`. Returns the watchers that see any.
    Bits (*watched_by_each)(const Scene *scene, Bits watchers, const Spots *spots, int mover,
                            Bits among, Bits seen[MAX_POINTS]);
    // The spots where terrain neither hides nor covers a figure from the threat, by any light.
    Bits (*exposed)(const Scene *scene, int threat, const Spots *spots);
    int (*leg_cost)(const Scene *scene, Point from, Point to);
    // Adds spots all round, but mostly ahead, until the list is full. `hand` is 1 or -1.
    void (*add_fan)(const Scene *scene, Point from, Point way, int stride, int hand, Points *spots);
    // Woods are only sampled, so a spot may yet prove a little too far.
    void (*reach)(const Scene *scene, const Trip *trip, Destinations *destinations);
    // The first of the least costly of some spots.
    int (*cheapest)(const int16_t costs[MAX_POINTS], Bits among);
    bool (*find_path)(const Ground *ground, Point from, Point to, Path *path);
    // For the AI alone (ai/appraisal.h).
    void (*appraise)(const Scene *scene, const struct Priorities *priorities,
                     const Destinations *destinations, int16_t costs[MAX_POINTS]);
} Queries;

void play_tabletop_rules_scalar(Batch *batch, const Queries *queries);
void play_tabletop_rules_teller(Batch *batch, const Queries *queries);
