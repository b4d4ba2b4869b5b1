// Classes and weapons as players spell them. These take trees that are not yet checked.
#pragma once

#include "scenario/node.h"

// A weapon by its key, with or without its type: "Light Handmade Rifle" is light_handmade, and
// "10mm" is 10mm_pistol. NULL if there is none.
const Node *find_weapon(Arena *arena, const Node *weapons, const char *name);
// The weapons of a set such as "Pipe revolver & Baseball bat", as a list.
Node *split_weapon_set(Arena *arena, const char *set, Origin at);
// Rewrites the classes and weapons of a side's models as their keys. "Psycho" is that of the
// crew's own gang. A name that fits nothing is left for checking to report.
void respell_models(Arena *arena, const Node *root, Node *side);
