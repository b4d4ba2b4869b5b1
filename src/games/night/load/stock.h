// What a night takes from the supplement, and what it is given when it takes nothing.
#pragma once

#include "scenario/problems.h"

// Under `stock: none`, only the tables, the attributes, the guns and the knife are left.
void trim_night_stock(Node *rulebook, const Node *given);
// Fills in the defaults that depend on other settings, and lays the plan over a stock one.
void prepare_night(Node *root, Problems *problems);
