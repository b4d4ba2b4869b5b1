// Crews as a scenario writes them: what they leave unsaid, and their profiles.
#pragma once

#include "games/factions/load/factions.h"
#include "scenario/problems.h"

// Before checking: gives each side its crew's models, and each model its class's statistics.
void prepare_factions(Node *root, Problems *problems);

// The rest take a checked tree.
const Node *class_of(const Node *root, const Node *model);
// The weapon set of its class that a model carries, or NULL.
const Node *weapon_set_of(Arena *arena, const Node *root, const Node *model);
// With weapons that its class may not carry, a model rates as the class's dearest set.
int rating_of(Arena *arena, const Node *root, const Node *model);
Fate starting_fate(const Node *model);

// These also need the attributes to be loaded.
Weapon read_weapon(const Factions *factions, const Node *root, const Node *entry);
// With any attribute of the bearer's weapons that asks about it, as Bladed does.
Weapon read_makeshift(const Factions *factions, const Node *root, const Profile *bearer);
// With no `model` it is the class alone, with only the Makeshift Weapon.
Profile read_profile(const Factions *factions, const Node *root, const Node *class,
                     const Node *model);
