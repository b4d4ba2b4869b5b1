// The leaders' tests: Action and Will to Fight.
#pragma once

#include "games/encounter/rules/stars.h"

INLINE Lanes roll_action_dice(Fight *fight, Handful dice, Mask when, Set side) {
    Set leader = leader_of(fight, side);
    Mask quick = has(fight->with[QUICK_REFLEXES], leader);
    Lanes rep = to_pass(fight, rep_of(fight, leader) + only(quick, 1));
    Lanes passed = pass_two(&dice, when, rep);
    TELL(when, "Action: %s rolls %s against %d%s: pass %d.", who(fight, leader), rolled(), rep,
         quick ? ", Quick Reflexes" : "", passed);
    return passed;
}

INLINE void roll_advantage(Fight *fight, Handful *dice, Mask when) {
    Mask first_has_it = whenever(fight->rules->advantage == 0);
    if (fight->rules->advantage < 0)
        first_has_it = at_most(next_die(dice, when), 3);
    update(when, fight->has_advantage, choose(first_has_it, fight->side[0], fight->side[1]));
    TELL(when, "Advantage%s%s: %s.", fight->rules->advantage < 0 ? " " : "",
         fight->rules->advantage < 0 ? rolled() : "", side_name(fight, fight->has_advantage));
}

// Returns the side that passed more, or on a tie the one with the Advantage.
INLINE Set take_action_test_with(Fight *fight, const Handful hands[2], Mask when, Set first,
                                 Set second) {
    Lanes first_passed = roll_action_dice(fight, hands[0], when, first);
    Lanes second_passed = roll_action_dice(fight, hands[1], when, second);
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

// Cowards go first and Nerves of Steel last; then the ducked, the lowest Rep, and the luck of the
// draw.
INLINE Set pick_leaver(Fight *fight, Handful spare, Mask when, Set among, int most) {
    if (any(some(fight->with[COWARD] | fight->with[NERVES_OF_STEEL]))) {
        among = preferring(among, fight->with[COWARD]);
        among = preferring(among, fight->with[COWARD] | ~fight->with[NERVES_OF_STEEL]);
    }
    among = lowest_in(fight->rep, preferring(among, fight->ducked));
    return only(when, pick_with(&fight->trials.dice, spare, when, among, most));
}

// Tough turns a figure's first Leave into Duck Back, and nobody goes in its place.
INLINE void leave_the_board(Fight *fight, Set told_to) {
    Set stays = told_to & fight->still_tough;
    fight->still_tough &= ~stays;
    duck_back(fight, stays);
    take_off_board(fight, told_to & ~stays);
    TELL(some(stays), "  Tough, so Duck Back instead: %s.", who(fight, stays));
    TELL(some(told_to & ~stays), "  Leave the Battle Board: %s.", who(fight, told_to & ~stays));
}

// A side that has had the losses after which it leaves by choice does so. Returns who went.
INLINE Set withdraw(Fight *fight, Mask when, int side) {
    int losses = fight->rules->sides[side].withdraw_after;
    if (!losses)
        return SET(0);
    Set present = fight->side[side] & on_board(fight);
    Set going = only(when & at_least(fight->size[side] - count_of(present), losses), present);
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
    Lanes rep = to_pass(fight, highest_value(fight->rep, able_to_lead(fight, present)));
    Lanes passed = pass_two(dice, when, rep), count = count_of(present);
    TELL(when, "  Will to Fight: %s rolls %s against %d: pass %d.",
         who(fight, leader_of(fight, present)), rolled(), rep, passed);
    Mask shaken = is(passed, 2) & under(count + count, fight->size[side]);
    TELL(when & shaken, "    More than half are gone, so that counts as pass 1.");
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
