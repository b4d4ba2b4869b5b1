// The two Clues tables.
#pragma once

#include "games/campaign/rules/campaign.h"

// Both tables read alike: pass 2 succeeds, and pass 1 earns one more roll for a pass 2.
INLINE Mask take_clue_test(Campaign *campaign, Mask when, int test, Lanes against) {
    Lanes dice = LANES(campaign->model->tables.clue_dice);
    int kind = test == FIND_CLUE ? AT_FIND_CLUE : AT_LOCATE_TARGET;
    Lanes passed =
        test_between(moment_between(campaign, when, kind, campaign->leader, SET(0)), when, dice,
                     against, test == FIND_CLUE ? "  Look for a Clue" : "  Locate the target");
    Mask again = when & is(passed, 1);
    update(again, passed,
           test_between(moment_between(campaign, again, kind, campaign->leader, SET(0)), again,
                        dice, against, "    Reroll"));
    Mask succeeds = when & is(passed, 2);
    TELL(when & ~succeeds, "    Found nothing.");
    tally(&campaign->trials, when, campaign->model->cells.clues + test * MAX_REP * 2,
          (against - 1) * 2 + only(succeeds, 1));
    return succeeds;
}

INLINE void locate_target(Campaign *campaign, Mask when) {
    when &= over(campaign->clues, 0) & is(campaign->located, 0);
    if (!any(when))
        return;
    Mask located = take_clue_test(campaign, when, LOCATE_TARGET, campaign->clues);
    update(located, campaign->located, 1);
    TELL(located, "    The target is located.");
}

// After a win. A band that knows where its target is has no use for more Clues.
INLINE void look_for_clue(Campaign *campaign, Mask when) {
    int most = campaign->model->clues.most;
    when &= whenever(most > 0) & is(campaign->located, 0);
    Mask found = take_clue_test(campaign, when, FIND_CLUE, leader_rep(campaign));
    update(found, campaign->clues, lower_of(campaign->clues + 1, most));
    TELL(found, "    Found one. Clues: %d.", campaign->clues);
    EVENT(found, HAPPENED, 0, CLUE_FOUND);
    locate_target(campaign, found);
}

// The Clues are spent, and the hunt for the next target begins.
INLINE void take_target(Campaign *campaign, Mask when) {
    int worth = campaign->model->clues.worth;
    Lanes *morale = &campaign->campaign_morale[ENEMY];
    update(when, campaign->clues, 0);
    update(when, campaign->located, 0);
    EVENT(when, HAPPENED, 0, TARGET_TAKEN);
    EVENT(when, SET_BACK, ENEMY, lower_of(*morale, worth));
    update(when, *morale, higher_of(*morale - (uint16_t)worth, 0));
    add_to_total(campaign, TARGETS, when, LANES(1));
    TELL(when, "  The band has its target.");
    TELL(when & whenever(worth), "    Enemy Campaign Morale falls to %d.", *morale);
}
