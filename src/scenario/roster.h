// Rosters: `bands` holds named bands, each written as a side is, and `sides.SIDE.band` fields one.
// A game's rules and checks see only its sides, with the bands already filled in.
#pragma once

#include "scenario/bounds.h"
#include "scenario/setting.h"

// For a game's table: its `sides` and `bands`, from the settings of one side.
#define SIDES_AND_BANDS(side)                                                                      \
    {"sides",                                                                                      \
     SETTING_NAMED,                                                                                \
     "The two sides.",                                                                             \
     2,                                                                                            \
     2,                                                                                            \
     .fields = FIELDS({"SIDE", SETTING_GROUP,                                                      \
                       .fields = FIELDS({"band", SETTING_NAME,                                     \
                                         "A band of the roster, which the side starts from.",      \
                                         .refers_to = "bands"},                                    \
                                        {.type = SETTING_INCLUDE, .fields = (side)})})},           \
    {                                                                                              \
        "bands", SETTING_NAMED, "A roster: named bands, each written as a side is.", 0,            \
            MAX_ENTRIES, .optional = true,                                                         \
                         .fields = FIELDS({"BAND", SETTING_GROUP, .fields = (side)})               \
    }

// The settings of one band in a game's table, or NULL if the game has no rosters.
const Setting *band_settings(const Setting *table);

// Whether a tree has bands but no sides.
bool is_roster(const Node *root);
// Makes a roster a whole scenario, in which its first two bands meet. Other trees stay as they are.
void imply_sides(Arena *arena, Node *root);
bool has_implied_sides(const Node *root);
// node_merge for whole scenarios. A side that is given a band loses the figures that it had.
void lay_over(Node *root, Node *over);

// Before a game's own `prepare`, which may be NULL: fills in the sides that name a band, and
// prepares each band as if it were a side.
void prepare_roster(const Setting *table, void (*prepare)(Node *root, Problems *problems),
                    Node *root, Problems *problems);
// After checking: checks the bands' sizes, and drops their defaults, which may depend on the side.
void finish_roster(Node *root, Problems *problems);
