// The events of a fight, which the campaign and the tabletop game have too.
#pragma once

#include "games/game.h"

enum { ACTIVATION_CLOCK };
// Happenings. Each is followed by the same for the second side.
enum { ACTS_FIRST = 0, STARTS_IN_COVER = 2, FIGHT_HAPPENINGS = 4 };

// The causes of a fall, in the order of Attack.
void name_fight_causes(EventNames *names);
// For a model that begins with an Encounter.
void name_encounter_events(const void *model, const Layout *layout, EventNames *names);
