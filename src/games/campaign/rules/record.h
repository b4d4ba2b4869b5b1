// What is counted after each encounter, and when the campaign ends.
#pragma once

#include "games/campaign/rules/campaign.h"

// Counts the campaign's state in this encounter's row of the table at `offset`.
INLINE void record_state(Campaign *campaign, Mask when, int offset) {
    Mask leads = some(campaign->founder);
    update(when & leads, campaign->founder_rep, rep_of(&campaign->fight, campaign->founder));
    const Lanes values[CURVE_COUNT] = {
        [BAND_MORALE] = campaign->campaign_morale[BAND],
        [ENEMY_MORALE] = campaign->campaign_morale[ENEMY],
        [STRENGTH] = count_of(campaign->members),
        [CLUES] = campaign->clues,
        [LEADER_REP] = only(leads, campaign->founder_rep),
        [LEADER_ALIVE] = only(~is(campaign->founder_fate, KILLED), 1),
    };
    Lanes row = campaign->encounters * (CURVE_COUNT * CURVE_VALUES);
    Cell cells[CURVE_COUNT];
    for (int i = 0; i < CURVE_COUNT; i++)
        cells[i] = (Cell){{row + values[i]}, offset + i * CURVE_VALUES};
    tally_each(&campaign->trials, when, cells, CURVE_COUNT);
}

INLINE Lanes campaign_outcome(const Campaign *campaign) {
    Mask band = over(campaign->campaign_morale[BAND], 0) & some(campaign->members);
    Mask enemy = over(campaign->campaign_morale[ENEMY], 0);
    return choose(band, choose(enemy, UNRESOLVED, FIRST_SIDE_WINS),
                  choose(enemy, SECOND_SIDE_WINS, DRAW));
}

PHASE finish(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    Trials *trials = &campaign->trials;
    Lanes outcome = campaign_outcome(campaign);
    TELL(when & none(campaign->members), "  Nobody is left in the band.");
    record_state(campaign, when, model->cells.endings);
    tally(trials, when, model->cells.leader_fates, campaign->founder_fate);

    // In the order that counts.c declares them.
    LaneArray metrics[FIRST_TOTAL + TOTAL_COUNT] = {
        {campaign->encounters},
        {campaign->campaign_morale[BAND]},
        {campaign->campaign_morale[ENEMY]},
        {count_of(campaign->members)},
        {campaign->clues},
        {only(some(campaign->founder), 1)},
        {only(~is(campaign->founder_fate, KILLED), 1)},
        {campaign->founder_rep},
    };
    for (int total = 0; total < TOTAL_COUNT; total++)
        metrics[FIRST_TOTAL + total].all = campaign->totals[total];
    count_effect_trials(&campaign->fight.effects, when);
    tally_metrics(trials, when, outcome, metrics, trials->batch->metric_count);
}
