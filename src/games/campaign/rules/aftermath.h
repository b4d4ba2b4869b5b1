// The tables that follow an encounter: Recovery, Campaign Morale and Replacements.
#pragma once

#include "games/campaign/ai/plan.h"
#include "games/campaign/rules/characters.h"

INLINE void lose_members(Campaign *campaign, Set figures, int fate) {
    add_to_total(campaign, fate, some(figures), count_of(figures));
    update(has(figures, campaign->founder), campaign->founder_fate, fate);
    EVENT(has(figures, campaign->founder), HAPPENED, 0, FOUNDER_LOST);
    EVENT(some(figures) & whenever(fate == CAPTURED), HAPPENED, 0, MEMBER_CAPTURED);
    campaign->members &= ~figures;
    campaign->leader &= ~figures;
    campaign->founder &= ~figures;
}

// Returns the figure's fate.
INLINE Lanes take_recovery_test(Campaign *campaign, Set figure) {
    Mask when = some(figure);
    Lanes why = choose(has(campaign->out_of_fight, figure),
                       choose(is(campaign->result, WON), RECOVERED, UNRECOVERED),
                       choose(has(campaign->fight.withdrew, figure), WITHDREW, FLED));
    Lanes rep = rep_of(&campaign->fight, figure);
    Lanes passed = test_between(
        moment_between(campaign, when, AT_RECOVERY, figure, SET(0)), when,
        LANES(campaign->model->tables.recovery_dice), rep,
        TOLD_AS("  Recovery: %s (%s) rolls", WHO(figure),
                ((const char *[]){"recovered", "not recovered", "fled", "ordered to leave"})[why]));
    Lanes on_one = choose(is(why, UNRECOVERED), CAPTURED, choose(is(why, FLED), GONE, WITH_BAND));
    Lanes fate = choose(is(passed, 2), WITH_BAND, choose(is(passed, 1), on_one, GONE));
    TELL(when, "    %s.",
         fate == WITH_BAND ? "Returns" : (fate == GONE ? "Does not return" : "Captured"));
    tally(&campaign->trials, when, campaign->model->cells.recovery,
          (why * MAX_REP + rep - 1) * (MEMBER_FATES - CAPTURED) + fate - CAPTURED);
    return fate;
}

// The dead stay dead, and everyone else who is off the board tests.
INLINE void recover(Campaign *campaign, Mask when) {
    Set dead = only(when, campaign->dead), captured = {0}, gone = {0};
    for (Set left = only(when, campaign->members & ~campaign->able & ~dead); any(some(left));
         left &= left - 1) {
        Lanes fate = take_recovery_test(campaign, first_of(left));
        captured |= only(is(fate, CAPTURED), first_of(left));
        gone |= only(is(fate, GONE), first_of(left));
    }
    lose_members(campaign, dead, KILLED);
    lose_members(campaign, captured, CAPTURED);
    lose_members(campaign, gone, GONE);
}

INLINE Lanes roll_morale_dice(Campaign *campaign, Mask when, int side) {
    const CampaignModel *model = campaign->model;
    Mask victor = is(campaign->result, side == BAND ? WON : LOST);
    Lanes count = (Lane)model->tables.morale_dice + only(victor, model->tables.victor_dice);
    Handful dice = shake(dice_of(campaign), when);
    TestRoll roll =
        best_two_of(&campaign->fight, when, &dice, HANDFUL, count, campaign->campaign_morale[side],
                    TOLD_AS("  Campaign Morale: the %s rolls", model->rules.sides[side].name));
    roll.counting = EVERY_DIE;
    Set leaders[] = {spokesman(campaign), contact_leader(campaign)};
    return take_test(
               moment_between(campaign, when, AT_CAMPAIGN_MORALE, leaders[side], leaders[!side]),
               roll)
        .passed;
}

// The side that passed fewer dice loses the difference.
INLINE void test_campaign_morale(Campaign *campaign, Mask when) {
    Lanes *morale = campaign->campaign_morale;
    Lanes ours = roll_morale_dice(campaign, when, BAND);
    Lanes lead = only(when, ours - roll_morale_dice(campaign, when, ENEMY));
    Lanes row = (campaign->result * MAX_CAMPAIGN_MORALE + morale[BAND] - 1) * MAX_CAMPAIGN_MORALE +
                morale[ENEMY] - 1;
    tally(&campaign->trials, when, campaign->model->cells.campaign_morale,
          row * (2 * MOST_SWING + 1) + lower_of(higher_of(lead, -MOST_SWING), MOST_SWING) +
              MOST_SWING);
    EVENT(under(lead, 0), SET_BACK, BAND, lower_of(-lead, morale[BAND]));
    EVENT(over(lead, 0), SET_BACK, ENEMY, lower_of(lead, morale[ENEMY]));
    morale[BAND] = higher_of(morale[BAND] + lower_of(lead, 0), 0);
    morale[ENEMY] = higher_of(morale[ENEMY] - higher_of(lead, 0), 0);
    TELL(when, "    Band %d, enemy %d.", morale[BAND], morale[ENEMY]);
}

// Returns how many replacements come. Call it before a lost leader has a successor.
INLINE Lanes roll_for_replacements(Campaign *campaign, Mask when) {
    const CampaignModel *model = campaign->model;
    const Fight *fight = &campaign->fight;
    Lanes rep = choose(some(campaign->leader), leader_rep(campaign), model->tables.leaderless_rep);
    Lanes morale = campaign->campaign_morale[BAND], strength = count_of(campaign->members);
    Moment moment = moment_between(campaign, when, AT_REPLACEMENTS, spokesman(campaign), SET(0));
    Lanes against = rep + open_moment(moment).rep;
    Handful dice = shake(dice_of(campaign), when);
    Lanes passed = add_pass(LANES(0), &dice, when, to_pass(fight, against));
    passed = add_pass(passed, &dice, when, to_pass(fight, morale));
    TELL(when, "  Replacements, at %d of %d: %s against Rep %d and Campaign Morale %d%s: pass %d.",
         strength, model->band.full_strength, rolled(), (int16_t)against, morale, effects_noted(),
         passed);
    if (!ONLY_QUICK && summary_of(&moment)->has_changes)
        passed = change_passes(&moment, passed);

    Mask over_half = over(strength * 100, model->band.full_strength * model->tables.half_strength);
    Lanes count = lower_of(choose(over_half, look_up(&model->tables.replacements[0], passed),
                                  look_up(&model->tables.replacements[1], passed)),
                           vacancies(campaign));
    TELL(when, "    %s.",
         count ? (count > 1 ? TOLD_AS("%d come", count) : "One comes") : "None come");
    tally(&campaign->trials, when, model->cells.replacements,
          ((strength * MAX_REP + rep - 1) * MAX_CAMPAIGN_MORALE + morale - 1) * (MAX_BAND + 1) +
              count);
    return only(when, count);
}

INLINE void take_replacements(Campaign *campaign, Mask when) {
    when = asks_for_replacements(campaign, when & over(vacancies(campaign), 0));
    if (!any(when))
        return;
    Lanes count = roll_for_replacements(campaign, when);
    for (int i = 0; any(over(count, i)); i++) {
        Mask comes = over(count, i);
        Profile profile = campaign->model->plan.replacements == INDIVIDUAL_TABLE
                              ? roll_individual(campaign, comes)
                              : roll_on_list(campaign, comes, campaign->class);
        Set newcomer = welcome(campaign, comes, REPLACEMENTS, profile);
        give_class_attributes(campaign, newcomer, campaign->class);
        tell_profile(campaign, newcomer, profile);
    }
}

// The highest Rep takes over from a lost leader, and stays in charge.
INLINE void find_successor(Campaign *campaign, Mask when) {
    when &= none(campaign->leader);
    update(when, campaign->leader, first_of(highest_in(campaign->fight.rep, campaign->members)));
    TELL(when, "  %s now leads the band.", WHO(campaign->leader));
}
