// Working out which ways of playing a moment its effects allow.
#pragma once

#include "effects/effects.h"

// Fills in the rest of a MomentEffects whose effects are loaded.
void summarise_moment(Effects *effects, int moment, int quick_facts);
