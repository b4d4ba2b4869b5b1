// The band and whoever it has met, drawn for a replay.
#pragma once

#include "games/campaign/rules/campaign.h"

#ifdef LANES_TELLER
static inline void sketch_campaign(const Campaign *campaign) {
    const Fight *fight = &campaign->fight;
    Lanes next = campaign->trials.phase;
    if (next >= VOLLEY && next <= AFTER_FIGHT) {
        sketch_fight(fight);
        return;
    }
    // Losses stay in view until the encounter's aftermath has settled them.
    bool is_under_way = next == AFTER_ENCOUNTER || next == NEXT_PEF || next == INTERACTION;
    Set contact = next == INTERACTION ? fight->side[ENEMY] : 0;
    Lineup lineup = {{campaign->members, contact}, .standing = campaign->members | contact};
    if (is_under_way) {
        lineup.standing = campaign->able | contact;
        lineup.out_of_fight = campaign->out_of_fight;
        lineup.dead = campaign->dead;
    }
    sketch_lineup(fight, lineup);
    for (int side = 0; side < 2; side++)
        sketch_side_note(side, arena_format(&story->scratch, "Campaign Morale %d",
                                            (int)campaign->campaign_morale[side]));
    sketch_frame_if_changed();
}

#define BETWEEN_PHASES(campaign) SKETCH(sketch_campaign(campaign))
#endif
