// The choices that a campaign leaves to the player. Random play takes any legal one.
#pragma once

#include "games/campaign/rules/campaign.h"

INLINE Mask toss_a_coin(Campaign *campaign, Mask when) {
    return when & is(pick_at_random(dice_of(campaign), when, SET(3), 2), 1);
}

enum { THE_TARGET = CONFRONTATION + 1 };

// A Kind, or THE_TARGET.
INLINE Lanes choose_encounter(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    Mask located = over(campaign->located, 0);
    if (model->plan.is_random) {
        Set open = (uint16_t)((1 << THE_TARGET) - 1) | only(located, 1 << THE_TARGET);
        return index_of(pick_at_random(dice_of(campaign), when, open, THE_TARGET + 1));
    }
    int short_by = model->plan.chill_when_short;
    Mask chills = whenever(short_by) & at_least(vacancies(campaign), short_by);
    Mask goes = whenever(model->plan.goes_to_target) & located;
    return choose(chills, CHILLIN, choose(goes, THE_TARGET, model->plan.encounter));
}

// `when` is where the NPC has not simply ignored the leader.
INLINE Mask tries_further_interaction(Campaign *campaign, Mask when, Mask favourable) {
    Further further = campaign->model->plan.further_interaction;
    if (campaign->model->plan.is_random)
        return toss_a_coin(campaign, when);
    return when & (whenever(further == ALWAYS) | (whenever(further != NEVER) & favourable));
}

INLINE Mask asks_for_replacements(Campaign *campaign, Mask when) {
    when &= whenever(campaign->model->plan.replacements != NOBODY);
    return campaign->model->plan.is_random ? toss_a_coin(campaign, when) : when;
}
