// Crews as a scenario writes them: what they leave unsaid, and their profiles.
#pragma once

#include "games/factions/rules/attack.h"
#include "scenario/problems.h"

// Before checking: gives each side its crew's models, and each model its class's statistics.
void prepare_factions(Node *root, Problems *problems);

// The rest take a checked tree.
Weapon read_weapon(const Node *entry);
DamageRules read_damage_rules(const Node *root);
// The statistics of a class, or of a side's model, with no weapons.
Profile read_stats(const Node *entry);
Fate starting_fate(const Node *model);
Profile read_profile(Arena *arena, const Node *root, const Node *model);
const Node *class_of(const Node *root, const Node *model);
// The weapon set of its class that a model carries, or NULL.
const Node *weapon_set_of(Arena *arena, const Node *root, const Node *model);
// With weapons that its class may not carry, a model rates as the class's dearest set.
int rating_of(Arena *arena, const Node *root, const Node *model);
