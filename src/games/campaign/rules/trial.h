// A campaign from start to end, and its phases, handed to the scheduler.
#pragma once

#include "games/campaign/rules/aftermath.h"
#include "games/campaign/rules/encounters.h"
#include "games/campaign/rules/picture.h"
#include "games/campaign/rules/record.h"

typedef Campaign State;
DECLARE_PHASE(State);

INLINE void set_up(Campaign *campaign, const CampaignModel *model) {
    campaign->model = model;
    campaign->fight.rules = &model->rules;
    set_up_effects(&campaign->fight.effects, &model->rules.effects, campaign->trials.cells);
}

PHASE begin(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
#ifdef LANES_TELLER
    campaign->told_rules = model->rules;
    campaign->fight.rules = &campaign->told_rules;
#endif
    create_band(campaign, when);
    update(when, campaign->leader, 1);
    update(when, campaign->founder, 1);
    update(when, campaign->founder_fate, WITH_BAND);
    for (int side = 0; side < 2; side++)
        update(when, campaign->campaign_morale[side], model->campaign_morale[side]);
    update(when, campaign->clues, model->clues.at_start);
    update(when, campaign->located, 0);
    update(when, campaign->encounters, 0);
    for (int total = 0; total < TOTAL_COUNT; total++)
        update(when, campaign->totals[total], 0);
    record_state(campaign, when, model->cells.curves);
    go_to(&campaign->trials, when, NEXT_ENCOUNTER);
}

PHASE after_encounter(Campaign *campaign, Mask here) {
    const CampaignModel *model = campaign->model;
    Mask won = here & is(campaign->result, WON);
    TELL(here, "  The encounter is %s.",
         won ? "won" : (campaign->result == LOST ? "lost" : "drawn"));
    tally(&campaign->trials, here, model->cells.results,
          campaign->kind * RESULT_COUNT + campaign->result);
    Set before = campaign->members;
    recover(campaign, here);
    assemble_band(campaign, here);
    test_campaign_morale(campaign, here & is_a_fight(campaign->kind));
    take_target(campaign, won & is(campaign->at_target, 1));
    roll_rep_dice(campaign, here & some(campaign->leader));

    Mask entitled =
        has(before, ~campaign->members) | whenever(model->rulings.replacements_when_short);
    entitled &= some(campaign->members) | whenever(model->rulings.replaces_whole_band);
    take_replacements(
        campaign,
        here & entitled &
            over(lower_of(campaign->campaign_morale[BAND], campaign->campaign_morale[ENEMY]), 0));

    Mask open = here & is(campaign_outcome(campaign), UNRESOLVED);
    find_successor(campaign, open);
    assemble_band(campaign, open);
    look_for_clue(campaign, open & won);

    Mask goes_on = open & under(campaign->encounters, model->rulings.max_encounters);
    record_state(campaign, goes_on, model->cells.curves);
    go_to(&campaign->trials, here, choose(goes_on, NEXT_ENCOUNTER, TRIAL_OVER));
}

// With so many idle lanes, a campaign gains nothing by stages.
FLATTENED PHASE volley_in_fight(Campaign *campaign, Mask here) {
    aim_volley(&campaign->fight, here);
    fire_volley(&campaign->fight, here);
    damage_volley(&campaign->fight, here);
    answer_volley(&campaign->fight, here);
}

static void charge_in_fight(Campaign *campaign, Mask here) {
    charge(&campaign->fight, here);
}

static void melee_in_fight(Campaign *campaign, Mask here) {
    melee(&campaign->fight, here);
}

FLATTENED PHASE end_activation(Campaign *campaign, Mask here) {
    test_both_sides(&campaign->fight, here);
    pick_first_leavers(&campaign->fight, here);
    send_leavers_off(&campaign->fight, here);
    go_to(&campaign->trials, next_activation(&campaign->fight, here), AFTER_FIGHT);
}

static const Phase phases[] = {
    [TRIAL_OVER] = {13},
    [VOLLEY] = {29, {volley_in_fight}},
    [CHARGE_HOME] = {4, {charge_in_fight}},
    [MELEE] = {0, {melee_in_fight}},
    [END_ACTIVATION] = {29, {end_activation}},
    [AFTER_FIGHT] = {16, {after_fight}},
    [AFTER_ENCOUNTER] = {47, {after_encounter}},
    [NEXT_ENCOUNTER] = {13, {next_encounter}},
    [NEXT_PEF] = {25, {next_pef}},
    [INTERACTION] = {10, {interaction}},
};

#include "games/schedule.h"
