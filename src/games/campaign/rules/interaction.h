// The Interaction table, recruiting, and the Rep dice that come of them.
#pragma once

#include "games/campaign/ai/plan.h"
#include "games/campaign/rules/characters.h"

// UNFAVOURABLE, IGNORED or FAVOURABLE. In Chillin' a Star has nothing else to save his
// Extraordinary Effort for.
INLINE Lanes roll_interaction(Campaign *campaign, Mask when, Set npc, const char *title) {
    Fight *fight = &campaign->fight;
    Lanes rep = leader_rep(campaign), npc_rep = rep_of(fight, npc);
    Lanes dice = LANES(campaign->model->tables.interaction_dice);
    Set leader = campaign->leader;
    Lanes ours =
        test_between(moment_between(campaign, when, AT_INTERACTION, leader, npc), when,
                     with_effort(fight, only(when & is(campaign->kind, CHILLIN), leader), dice),
                     rep, TOLD_AS("    %s: %s rolls", title, WHO(leader)));
    Lanes theirs = test_between(moment_between(campaign, when, AT_INTERACTION, npc, leader), when,
                                dice, npc_rep, TOLD_AS("      %s rolls", WHO(npc)));
    (void)title;
    Lanes result = choose(over(ours, theirs), FAVOURABLE, only(is(ours, theirs), IGNORED));
    tally(&campaign->trials, when, campaign->model->cells.interactions,
          ((rep - 1) * MAX_REP + npc_rep - 1) * INTERACTION_RESULTS + result);
    return result;
}

INLINE void gain_rep_die(Campaign *campaign, Mask increasing, Mask decreasing) {
    campaign->rep_dice += only(increasing, 1) - only(decreasing, 1);
    TELL(increasing, "      Favourable: an Increasing Rep die.");
    TELL(decreasing, "      Unfavourable: a Decreasing Rep die.");
}

// A recruit keeps his Rep, gun and attribute. A band at full strength is given a Job instead.
INLINE void win_over(Campaign *campaign, Mask when, Set npc) {
    Fight *fight = &campaign->fight;
    Mask joins = when & over(vacancies(campaign), 0);
    add_to_total(campaign, JOBS, when & ~joins, LANES(1));
    TELL(when & ~joins, "      %s gives the band a Job.", WHO(npc));
    if (!any(joins))
        return;
    Profile profile = {.rep = rep_of(fight, npc), .targets = value_of(fight->targets, npc)};
    Set recruit = welcome(campaign, joins, RECRUITS, profile);
    copy_attributes(campaign, recruit, npc);
    TELL(some(recruit), "      %s joins the band as %s.", WHO(npc), WHO(recruit));
    EVENT(some(recruit), HAPPENED, 0, RECRUIT_JOINS);
}

// The band's leader talks to the contact's.
INLINE void interact(Campaign *campaign, Mask when) {
    Set npc = contact_leader(campaign);
    assemble_band(campaign, when);
    campaign->fight.standing |= only(when, campaign->fight.side[ENEMY]);
    Lanes first = roll_interaction(campaign, when, npc, "Interaction");
    Mask favourable = when & is(first, FAVOURABLE), unfavourable = when & is(first, UNFAVOURABLE);
    gain_rep_die(campaign, favourable, unfavourable);
    TELL(when & is(first, IGNORED), "      Ignored.");

    Mask further = tries_further_interaction(campaign, favourable | unfavourable, favourable);
    if (!any(further))
        return;
    Mask same =
        further & is(roll_interaction(campaign, further, npc, "Further Interaction"), first);
    gain_rep_die(campaign, same & favourable, same & unfavourable);
    TELL(further & ~same, "      Nothing more comes of it.");
    win_over(campaign, same & favourable, npc);
}

// The dice have cancelled one for one. However many are left, Rep moves by one at most.
INLINE void roll_rep_dice(Campaign *campaign, Mask when) {
    Mask increasing = over(campaign->rep_dice, 0);
    Lanes count = only(when, higher_of(campaign->rep_dice, (Lanes)-campaign->rep_dice));
    if (!any(over(count, 0)))
        return;
    Lanes rep = leader_rep(campaign), highest = LANES(1), lowest = LANES(6);
    Handful dice = {0};
    for (int i = 0; any(over(count, i)); i++) {
        Lanes die = die_in_turn(dice_of(campaign), &dice, i, over(count, i));
        update(over(count, i), highest, higher_of(highest, die));
        update(over(count, i), lowest, lower_of(lowest, die));
    }
    Mask rises =
        increasing & over(highest, lower_of(rep, 5)) & under(rep, campaign->model->rulings.max_rep);
    Mask falls = ~increasing & is(lowest, 1) & over(rep, campaign->model->tables.lowest_rep);
    rep += only(rises, 1) - only(falls, 1);
    set_value(campaign->fight.rep, only(when, campaign->leader), rep);
    TELL(over(count, 0), "  %s Rep dice %s: %s %s Rep %d.",
         increasing ? "Increasing" : "Decreasing", rolled(), WHO(campaign->leader),
         rises ? "rises to" : (falls ? "falls to" : "stays"), rep);
}
