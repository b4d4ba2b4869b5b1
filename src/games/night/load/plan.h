// The squad's plan as a scenario gives it. ai/ carries it out.
#pragma once

#include "games/night/load/model.h"
#include "scenario/setting.h"

extern const Setting plan_settings[];

void validate_plan(const Node *root, Problems *problems);
// The opening that the squad goes out by, or -1 under a plan that stays indoors.
int way_out_of(const Node *root);
bool fires_single_shots(const Node *root, const Node *gun);
// Call once everything else in the model is built.
void build_plan(const Node *root, NightModel *model);
