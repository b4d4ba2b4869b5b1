// One campaign a lane: the band, the enemy, and the encounter that is under way. Its fights are
// played by the encounter's own phases, on `fight`.
#pragma once

#include "games/campaign/load/events.h"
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

// Effects ask about figures between fights too. This puts the able members on the board, at peace.
INLINE void assemble_band(Campaign *campaign, Mask when) {
    Fight *fight = &campaign->fight;
    if (!seldom(campaign->model->has_effects_between_fights))
        return;
    update(when, fight->side[BAND], campaign->members);
    update(when, fight->named_leaders, campaign->leader);
    update(when, fight->standing, campaign->members & campaign->able);
    update(when, fight->dead, campaign->members & campaign->dead);
    update(when, fight->out_of_fight, campaign->members & campaign->out_of_fight);
    update(when, fight->ducked, 0);
    update(when, fight->in_cover, 0);
    update(when, fight->active, 0);
    update(when, fight->won_action, 0);
}

// Whoever leads the last contact.
INLINE Set contact_leader(const Campaign *campaign) {
    return first_of(highest_in(campaign->fight.rep, campaign->fight.side[ENEMY]));
}

// The band's leader, or if he is lost its first member.
INLINE Set spokesman(const Campaign *campaign) {
    return or_else(campaign->leader, first_of(campaign->members));
}

INLINE Moment moment_between(Campaign *campaign, Mask when, int kind, Set self, Set other) {
    return moment_of(at_peace(&campaign->fight), kind, only(when, self), other);
}

// A test between fights, of which the best two dice count. Returns the dice passed.
INLINE Lanes test_between(Moment moment, Mask when, Lanes dice, Lanes against,
                          const char *told_as) {
    Fight *fight = moment.situation.fight;
    Handful handful = shake(&fight->trials.dice, when);
    Test test = take_test(moment, best_two_of(fight, when, &handful, 2, dice, against, told_as));
    EVENT(when & is(test.passed, 0), FAILED_TEST, side_holding(fight, moment.self.figures),
          moment.kind);
    return test.passed;
}

INLINE Mask is_a_fight(Lanes kind) {
    return at_least(kind, RAID) & at_most(kind, CONFRONTATION);
}

#define WHO(figures) who(&campaign->fight, figures)
