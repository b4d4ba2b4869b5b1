// The leaders' tests: Action and Will to Fight.
#pragma once

#include "games/encounter/ai/withdrawal.h"
#include "games/encounter/rules/damage.h"

// Whoever leads a side takes a test with the enemy's leader opposite. With no effects to ask, only
// his Rep need be found.
INLINE Lanes test_leader(Fight *fight, Handful *dice, Mask when, int kind, Set side, Set enemies,
                         Mask *ignores_losses) {
    const FightRules *rules = fight->rules;
    Lanes rep = highest_value(fight->rep, able_to_lead(fight, side));
    if (ONLY_QUICK &&
        !seldom(!(kind == AT_ACTION ? rules->has_plain_action : rules->has_plain_will)))
        return pass_two(dice, when, to_pass(fight, rep));
    Set leader = only(when, leader_of(fight, side));
    Moment moment = moment_of(at_peace(fight), kind, leader, leader_of(fight, enemies));
    Lanes count = LANES(kind == AT_ACTION ? rules->tables.action_dice : rules->tables.will_dice);
    const char *told_as = TOLD_AS("%s: %s rolls", kind == AT_ACTION ? "Action" : "  Will to Fight",
                                  who(fight, leader));
    Lanes passed = take_test(moment, best_two_of(fight, when, dice, 2, count, rep, told_as)).passed;
    EVENT(when & is(passed, 0), FAILED_TEST, side_holding(fight, side), kind);
    if (ignores_losses)
        *ignores_losses = some(ignoring(moment, IS_HALF_GONE, false));
    return passed;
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
INLINE Set take_action_test_with(Fight *fight, Handful hands[2], Mask when, Set first, Set second) {
    Lanes first_passed = test_leader(fight, &hands[0], when, AT_ACTION, first, second, NULL);
    Lanes second_passed = test_leader(fight, &hands[1], when, AT_ACTION, second, first, NULL);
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

INLINE Set placed_by(const Moment *leaving, const Effect *effect) {
    return ONLY_QUICK ? quickly_holding(leaving, effect) : holding_for(leaving, effect, false);
}

// An effect has come into play if it put its bearer ahead of another, or behind one.
APART void count_leaving_order(Fight *fight, Set among, Set next) {
    Moment leaving = moment_of(at_peace(fight), AT_LEAVING, only(has(among, ~next), among), SET(0));
    FOR_EACH_EFFECT_AT (effect, &leaving) {
        int order = fight->rules->leaving_order[effect->place];
        Set moved = order ? placed_by(&leaving, effect) & (order < 0 ? next : ~next) : SET(0);
        count_effect(&fight->effects, effect, first_of(moved));
        TELL(some(moved), "    %s: %s to leave: %s.", title_of(effects_at(&leaving), effect),
             order < 0 ? "first" : "last", who(fight, moved));
    }
}

// Those whom effects put first are told to leave first, and those whom they put last, last.
INLINE Set in_leaving_order(Fight *fight, Set among) {
    Moment leaving = moment_of(at_peace(fight), AT_LEAVING, among, SET(0));
    Set first = {0}, last = {0};
    bool is_counted = IS_TELLING;
    FOR_EACH_EFFECT_AT (effect, &leaving) {
        int order = fight->rules->leaving_order[effect->place];
        if (order < 0)
            first |= placed_by(&leaving, effect);
        else if (order > 0)
            last |= placed_by(&leaving, effect);
        is_counted |= effect->row >= 0;
    }
    Set next = preferring(preferring(among, first), first | ~last);
    if (seldom(is_counted))
        count_leaving_order(fight, among, next);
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
    Set results[MAX_RESULTS];
    results[LEAVES] = told_to;
    results[DUCKS_INSTEAD] = results[STAYS_INSTEAD] = SET(0);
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

INLINE Will roll_will_dice(Fight *fight, Handful *dice, Mask when, int side) {
    Set present = fight->side[side] & on_board(fight);
    Mask ignores_losses = NO_LANES;
    Lanes passed = test_leader(fight, dice, when, AT_WILL_TO_FIGHT, present, fight->side[!side],
                               &ignores_losses);
    Lanes count = count_of(present);
    Mask shaken = is(passed, 2) & is_shaken(fight, side, count) & ~ignores_losses;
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
    if (!any(over(will->to_pick, 0)))
        return;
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
