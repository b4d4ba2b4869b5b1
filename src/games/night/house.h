// The house as a map: how its rooms join, and where werewolves come to it.
#pragma once

#include "games/night/model.h"
#include "scenario/problems.h"

void validate_house(const Node *rooms, Problems *problems);
void build_house(const Node *rooms, House *house, Names *names, Arena *arena);
