// The leaders' tests: Action and Will to Fight.
#pragma once

#include "games/encounter/ai/withdrawal.h"
#include "games/encounter/rules/damage.h"

INLINE Lanes roll_action_dice(Fight *fight, Handful dice, Mask when, Set side, Set enemies) {
    Set leader = only(when, leader_of(fight, side));
    TestRoll roll =
        best_two_of(fight, when, &dice, 2, LANES(fight->rules->tables.action_dice),
                    rep_of(fight, leader), TOLD_AS("Action: %s rolls", who(fight, leader)));
    return take_test(moment_of(at_peace(fight), AT_ACTION, leader, leader_of(fight, enemies)), roll)
        .passed;
}

INLINE void roll_advantage(Fight *fight, Handful *dice, Mask when) {
    Mask first_has_it = whenever(fight->rules->advantage == 0);
    if (fight->rules->advantage < 0)
        first_has_it = at_most(next_die(dice, when), fight->rules->tables.advantage_on);
    update(when, fight->has_advantage, choose(first_has_it, fight->side[0], fight->side[1]));
    TELL(when, "Advantage%s%s: %s.", fight->rules->advantage < 0 ? " " : "",
         fight->rules->advantage < 0 ? rolled() : "", side_name(fight, fight->has_advantage));
}

// Returns the side that passed more, or on a tie the one with the Advantage.
INLINE Set take_action_test_with(Fight *fight, const Handful hands[2], Mask when, Set first,
                                 Set second) {
    Lanes first_passed = roll_action_dice(fight, hands[0], when, first, second);
    Lanes second_passed = roll_action_dice(fight, hands[1], when, second, first);
    deal_hits(fight);
    return choose(is(first_passed, second_passed), fight->has_advantage,
                  choose(over(first_passed, second_passed), first, second));
}

INLINE Set take_action_test(Fight *fight, Mask when, Set first, Set second) {
    Handful hands[2];
    shake_several(&fight->trials.dice, when, hands, 2);
    if (!fight->rules->advantage_rolled_once)
        roll_advantage(fight, hands, when);
    return take_action_test_with(fight, hands, when, first, second);
}

// Those whose effects put them first are told to leave first, and those whom they put last, last.
APART Set in_leaving_order(Fight *fight, Set among) {
    Moment leaving = moment_of(at_peace(fight), AT_LEAVING, among, SET(0));
    const int8_t *order = fight->rules->leaving_order;
    Set first = {0}, last = {0};
    FOR_EACH_EFFECT_AT (effect, &leaving)
        if (order[effect->place])
            *(order[effect->place] < 0 ? &first : &last) |= holding_for(&leaving, effect, false);
    Set next = preferring(preferring(among, first), first | ~last);
    FOR_EACH_EFFECT_AT (effect, &leaving) {
        if (!order[effect->place])
            continue;
        Set moved = only(has(among, ~next), holding_for(&leaving, effect, false) &
                                                (order[effect->place] < 0 ? next : ~next));
        count_effect(&fight->effects, effect, first_of(moved));
        TELL(some(moved), "    %s: %s to leave: %s.", title_of(effects_at(&leaving), effect),
             order[effect->place] < 0 ? "first" : "last", who(fight, moved));
    }
    return next;
}

// After that come the ducked, the lowest Rep, and the luck of the draw.
INLINE Set pick_leaver(Fight *fight, Handful spare, Mask when, Set among, int most) {
    if (seldom(fight->rules->orders_leaving))
        among = in_leaving_order(fight, only(when, among));
    among = lowest_in(fight->rep, preferring(among, fight->ducked));
    return only(when, pick_with(&fight->trials.dice, spare, when, among, most));
}

// Nobody goes in the place of one whom an effect keeps on the board.
INLINE void leave_the_board(Fight *fight, Set told_to) {
    Set results[LEAVING_RESULTS] = {[LEAVES] = told_to};
    pass_each_through(moment_of(at_peace(fight), AT_LEAVING, told_to, SET(0)), results);
    duck_back(fight, results[DUCKS_INSTEAD]);
    take_off_board(fight, results[LEAVES]);
    TELL(some(results[LEAVES]), "  Leave the Battle Board: %s.", who(fight, results[LEAVES]));
    deal_hits(fight);
}

// A side that chooses to leave does so. Returns who went.
INLINE Set withdraw(Fight *fight, Mask when, int side) {
    if (!ever_withdraws(fight, side))
        return SET(0);
    Set going = only(when & has_lost_enough(fight, side), fight->side[side] & on_board(fight));
    take_off_board(fight, going);
    fight->withdrew |= going;
    TELL(some(going), "  They have lost enough, and leave: %s.", who(fight, going));
    return going;
}

// A side's Will to Fight test, and those whom it has sent off so far.
typedef struct {
    Lanes passed;  // the dice that it counts as passing
    Lanes to_pick; // how many more must leave
    Set staying, leaving;
} Will;

INLINE Will roll_will_dice(Fight *fight, Handful *dice, Mask when, int side) {
    Set present = fight->side[side] & on_board(fight);
    Set leader = only(when, leader_of(fight, present));
    Moment moment =
        moment_of(at_peace(fight), AT_WILL_TO_FIGHT, leader, leader_of(fight, fight->side[!side]));
    TestRoll roll = best_two_of(fight, when, dice, 2, LANES(fight->rules->tables.will_dice),
                                highest_value(fight->rep, able_to_lead(fight, present)),
                                TOLD_AS("  Will to Fight: %s rolls", who(fight, leader)));
    Lanes passed = take_test(moment, roll).passed, count = count_of(present);
    Mask shaken = is(passed, 2) & is_shaken(fight, side);
    if (seldom(summary_of(&moment)->has_ignores))
        shaken &= none(ignoring(moment, IS_HALF_GONE, false));
    TELL(when & shaken, "    More than %s are gone, so that counts as pass 1.",
         fight->rules->tables.shaken_over == 50
             ? "half"
             : TOLD_AS("%d%%", fight->rules->tables.shaken_over));
    update(shaken, passed, LANES(1));

    Mask some_go = when & is(passed, 1);
    Mask all_go = (when & is(passed, 0)) | (some_go & at_least(fight->leavers[side], count));
    return (Will){passed, only(some_go & ~all_go, fight->leavers[side]), present,
                  only(all_go, present)};
}

// A Star's Free Will takes the place of the dice: his side carries on, unless it withdraws.
INLINE Will roll_will_to_fight(Fight *fight, Handful *dice, Mask when, int side) {
    if (!has_stars(fight))
        return roll_will_dice(fight, dice, when, side);
    Set stars = only(when, fight->stars & fight->side[side] & on_board(fight));
    Will will = roll_will_dice(fight, dice, when & none(stars), side);
    TELL(some(stars), "  Will to Fight: %s has Free Will.", who(fight, first_of(stars)));
    update(some(stars), will.passed, only(none(withdraw(fight, some(stars), side)), 2));
    return will;
}

INLINE void pick_next_leaver(Fight *fight, Handful spare, Will *will, int side) {
    Set leaver = pick_leaver(fight, spare, over(will->to_pick, 0), will->staying,
                             fight->rules->sides[side].most_figures);
    will->staying &= ~leaver;
    will->leaving |= leaver;
    will->to_pick -= 1;
}

// When several must leave, all are picked before any goes.
INLINE void pick_other_leavers(Fight *fight, Will *will, int side) {
    while (any(over(will->to_pick, 0)))
        pick_next_leaver(fight, shake(&fight->trials.dice, over(will->to_pick, 0)), will, side);
}

// Returns the dice that the side counts as passing.
INLINE Lanes take_will_to_fight(Fight *fight, Mask when, int side) {
    Handful dice = shake(&fight->trials.dice, when);
    Will will = roll_will_to_fight(fight, &dice, when, side);
    pick_other_leavers(fight, &will, side);
    leave_the_board(fight, will.leaving);
    return will.passed;
}
