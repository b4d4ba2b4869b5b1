// The events of a campaign, besides those of its fights.
#pragma once

#include "games/encounter/load/events.h"

enum { ENCOUNTER_CLOCK = ACTIVATION_CLOCK + 1 };
enum {
    FIRST_FIGHT_LOST = FIGHT_HAPPENINGS,
    FOUNDER_LOST,
    MEMBER_CAPTURED,
    RECRUIT_JOINS,
    CLUE_FOUND,
    TARGET_TAKEN,
};

void name_campaign_events(const void *model, const Layout *layout, EventNames *names);
