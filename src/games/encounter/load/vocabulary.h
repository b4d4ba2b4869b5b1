// The moments and facts of a Chain Reaction fight, for its three games to build on.
#pragma once

#include "effects/vocabulary.h"

// In the order of model.h.
extern const Setting fight_moments[];
#define FIGHT_FACT_LIST                                                                            \
    {"in_cover", "It is in cover."}, {"ducked", "It has ducked back."},                            \
        {"has_fired", "It has fired before in this encounter."}, {"star", "It is a Star."},        \
        {"armed", "It has a gun."}, {"melee_weapon", "It has a melee weapon."},                    \
        {"untrained", "Its class misses on a pass 1, as Citizens do."},                            \
        {"active", "Its side is the active one."},                                                 \
        {"won_action", "Its side won the Action test that began the fight."},                      \
        {"in_melee", "This moment is part of its melee."},                                         \
        {"charging", "It is charging, or it began this melee."},                                   \
        {"being_charged", "It is firing at a charger, or was charged into this melee."},           \
        {"first_round", "This is the first round of its melee."},                                  \
        {"returning_fire", "This volley is its return fire."},                                     \
        {"rep", "Its Rep is at least this.", .most = 7}, {"leader", "It leads its side."},         \
        {"outnumbered", "Its side has fewer on the board than the enemy."},                        \
        {"half_gone", "Its side has lost enough to be shaken: as printed, more than half."},       \
        {"alone", "It has no friend on the board."}, {                                             \
        "friend_down", "A friend is dead or out of the fight."                                     \
    }

// For a moment that is a test and no more.
#define TEST_MOMENT(name, help)                                                                    \
    MOMENT(name, help, INCLUDED(test_verbs), INCLUDED(consequence_verbs))

extern const Vocabulary encounter_vocabulary;

// For Vocabulary.field: the attributes of a figure or a class list's row, with those of its gun;
// those of a class and of its list's guns; and those of both `sides`.
void field_figure(const Node *root, const Node *figure, Fielded *fielded);
void field_class(const Node *root, const Node *class, Fielded *fielded);
void field_sides(const Node *root, Fielded *fielded);
