// Whether a crew keeps to the limits of a list. These functions take a checked tree.
#pragma once

#include "games/army_list.h"
#include "scenario/problems.h"

// Reports each way in which a side's crew is illegal.
void check_legality(const Node *root, const Node *side, Problems *problems);
// As "legal, 247 of 250", or "not legal: " and the reasons.
const char *legality_in_words(const Node *root, const Node *side, Arena *arena);
// Each class of the side's gang with each of its weapon sets, and the limits on ranks.
void list_hires(const Node *root, const Node *side, Arena *arena, ArmyList *list);
