// The squad with its own weapons, and the pack.
#pragma once

#include "games/night/load/model.h"
#include "scenario/problems.h"

void validate_figures(const Node *root, Problems *problems);
void build_figures(const Node *root, NightModel *model, Arena *arena);
