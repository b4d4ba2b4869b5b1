// Crews as a scenario writes them: what they leave unsaid, their profiles, and whether they are
// legal.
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
Profile read_profile(const Node *root, const Node *model);
// Warns of each way in which a side's crew breaks the limits.
void warn_of_illegal_crew(const Node *root, const Node *side, Problems *problems);
