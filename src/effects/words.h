// Effects in the words of a replay. The texts last until the story's next line is told.
#pragma once

#include "effects/effects.h"

// "crack_shot" as "Crack Shot".
const char *titled(const char *name);
// That of the effect's attribute.
const char *title_of(const Effects *effects, const Effect *effect);
// "5+", as it was written.
const char *faces_of(const Effect *effect);
// "Out of Fight becomes Duck Back", for one of its changes.
const char *change_of(const Effect *effect, int index);
// "gains Rage and loses Shield".
const char *gains_and_losses(const Effects *effects, const Effect *effect);
