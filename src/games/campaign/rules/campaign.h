// One campaign a lane: the band, the enemy, and the encounter that is under way. Its fights are
// played by the encounter's own phases, on `fight`.
#pragma once

#include "games/campaign/load/model.h"
#include "games/encounter/rules/flow.h"
#include "games/encounter/rules/pefs.h"

enum { AFTER_FIGHT = FIGHT_PHASES, AFTER_ENCOUNTER, NEXT_ENCOUNTER, NEXT_PEF, INTERACTION };

enum { BAND_PLACES = (1 << MAX_BAND) - 1, CONTACT_PLACES = ((1 << MAX_CONTACT) - 1) << MAX_BAND };

typedef struct {
    // First, so that the scheduler finds `trials` and a fight's phases take a Campaign as it is.
    union {
        Fight fight;
        Trials trials;
    };
    const CampaignModel *model;

    Lanes class, campaign_morale[2], encounters, clues;
    Lanes located; // the target, if not 0
    Set members, leader;
    Set founder; // the first leader, while he is with the band
    Lanes founder_rep, founder_fate;
    Lanes totals[TOTAL_COUNT];

    // The encounter.
    Lanes kind, result;
    Pefs pefs;
    Lanes at_target;              // 0 or 1
    Lanes rep_dice;               // Increasing less Decreasing
    Set able, dead, out_of_fight; // members in none of these have left the board

#ifdef LANES_TELLER
    FightRules told_rules; // with the names of those who have joined
    char newcomers[MAX_BAND][32];
#endif
} Campaign;

INLINE Dice *dice_of(Campaign *campaign) {
    return &campaign->trials.dice;
}

INLINE Lanes roll_half_die(Campaign *campaign, Mask when) {
    return half_die(roll_die(dice_of(campaign), when));
}

INLINE void add_to_total(Campaign *campaign, int total, Mask when, Lanes amount) {
    campaign->totals[total] += only(when, amount);
}

INLINE Lanes leader_rep(const Campaign *campaign) {
    return rep_of(&campaign->fight, campaign->leader);
}

// How many figures the band is short of full strength.
INLINE Lanes vacancies(const Campaign *campaign) {
    return (uint16_t)campaign->model->band.full_strength - count_of(campaign->members);
}

INLINE Mask is_a_fight(Lanes kind) {
    return at_least(kind, RAID) & at_most(kind, CONFRONTATION);
}

#define WHO(figures) who(&campaign->fight, figures)
