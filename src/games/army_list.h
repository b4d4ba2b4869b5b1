// A game's own list of the figures that a side may hire, for studies that make up bands.
#pragma once

#include "scenario/node.h"

enum { MAX_LIST_LIMITS = 4 };

typedef struct {
    const char *name;
    const char *key; // a name for such a figure in a band
    Node *settings;  // a map of the figure's, not checked
    int cost;
    int weights[MAX_LIST_LIMITS]; // what it counts for in each limit
} Hire;

// A legal band's weights add up to `least` or more, and to `most` or less.
typedef struct {
    const char *words; // "one Leader"
    int least, most;
} ListLimit;

// It lives in an arena.
typedef struct ArmyList {
    Hire *hires;
    int hire_count, limit_count;
    ListLimit limits[MAX_LIST_LIMITS];
    const char *points_path; // the setting for the most that a band may cost
    const char *cost_key;    // the figure's setting that takes the place of its cost
    const char *ready_key;   // the side's setting that names a ready-made band
} ArmyList;
