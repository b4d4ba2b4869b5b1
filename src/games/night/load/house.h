// The house as a map: how its rooms join, and where werewolves come to it.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

// There is a shed, and a yard before it, if it holds the vehicle or anything to find.
bool has_shed(const Node *root);
void validate_house(const Node *root, Problems *problems);
// The number of an opening, named as "front_door" or "kitchen.front_window". -1, with a mistake if
// `problems` is given, when that names none or several.
int find_opening(const Node *rooms, const Node *name, Problems *problems);
// With `way_out` an opening's number, and not -1, the yard and the shed join the map.
void build_house(const Node *root, int way_out, NightModel *model, Arena *arena);
// A checked name of a room or "shed", as a set of places.
uint16_t place_named(const NightModel *model, const Node *name);
