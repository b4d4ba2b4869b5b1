// The squad with its own weapons, and the pack.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

void validate_figures(const Node *root, Problems *problems);
void build_figures(const Node *root, NightModel *model, Arena *arena);

// How many figures `squad` or `pack` lists.
int count_figures(const Node *band);
const Node *squaddie_entry(const Node *root, const NightModel *model, int man);
// Everyone in a checked list of the squad's entries.
uint16_t squaddies_named(const NightModel *model, const Node *names);
// Fills in a place in the squad's or the items' tables.
void set_weapon(NightModel *model, WeaponTables *tables, int index, const Node *root,
                const Node *weapon);
