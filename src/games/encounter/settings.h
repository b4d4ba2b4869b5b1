// What an encounter's scenario may say, and the parts of that which other Chain Reaction games
// share.
#pragma once

#include "games/encounter/model.h"
#include "games/game.h"

extern const Setting encounter_settings[];

void prepare_encounter(Node *root, Problems *problems);
void validate_encounter(const Node *root, Problems *problems);

// The attributes that a figure is better without.
#define DRAWBACKS CHOICES("slow_to_react", "runt", "coward")

// Parts to include in a settings table.
extern const Setting figure_settings[], melee_weapon_and_star[], tactic_settings[];
extern const Setting fight_rulings[], weapons_and_classes[];

// For a `prepare` hook: lays the scenario over the encounter's stock weapons and classes.
void inherit_weapons_and_classes(Node *root, Problems *problems);
// A listed figure takes what it does not say from its class, and from its place on the class list.
// `row` is the first figure's.
void imply_figures(Arena *arena, const Node *figures, const Node *of_class, const Node *row);
void validate_weapons_and_classes(const Node *root, Problems *problems);

// These read a checked scenario. The Advantage is left to be rolled.
FightRules read_fight_rulings(const Node *rulings);
// Takes a side's name and its tactic_settings.
void read_tactics(FightRules *rules, int which, const Node *entry);
// The shots of the gun that a figure or a row names, or 0.
int targets_of(const Node *root, const Node *entry);
// As a bit, or 0.
uint32_t default_attribute(const Node *of_class);
