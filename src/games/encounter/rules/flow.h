// The order of a fight: activations, exchanges of fire, charges, and Will to Fight.
#pragma once

#include "games/encounter/ai/tactics.h"
#include "games/encounter/rules/melee.h"
#include "games/encounter/rules/morale.h"
#include "games/encounter/rules/muster.h"
#include "games/encounter/rules/picture.h"

enum { VOLLEY = 1, CHARGE_HOME, MELEE, END_ACTIVATION, FIGHT_PHASES };

// Sends the active side's next figure to shoot or, once the shooting is done, to charge.
INLINE void go_to_next_figure(Fight *fight, Mask when) {
    Set able = fight->to_act & fight->standing, enemies = ~fight->active;
    Mask shoots = has(able, gunmen(fight)) & has(fight->standing, enemies);
    Mask charges = has(able, ~gunmen(fight)) & has(on_board(fight), enemies);
    go_to(&fight->trials, when,
          choose(shoots, VOLLEY, choose(charges, CHARGE_HOME, END_ACTIVATION)));
}

INLINE void begin_activation(Fight *fight, Mask when, Set side) {
    SKETCH(any(when) ? sketch_fight(fight) : (void)0);
    update(when, fight->active, side);
    update(when, fight->activations, fight->activations + 1);
    update(when, fight->to_act, side & fight->standing);
    fight->picked = only(~when, fight->picked);
    fight->mark = only(~when, fight->mark);
    fight->has_returned_fire = only(~when, fight->has_returned_fire);
    TELL(when, "\nActivation %d: %s.", fight->activations, side_name(fight, side));
    EVENT(when, NEXT_STEP, ACTIVATION_CLOCK, fight->activations - 1);
    EVENT(when & is(fight->activations, 1), HAPPENED, 0, ACTS_FIRST + side_holding(fight, side));
    if (fight->rules->cover_after_first_activation)
        fight->in_cover |= only(when & over(fight->activations, 1), ~SET(0));

    for (int i = 0; i < 2; i++)
        withdraw(fight, when & has(side, fight->side[i]), i);
    Set rising = only(when, side & fight->ducked);
    fight->ducked &= ~rising;
    fight->standing |= rising;
    TELL(some(rising), "  Recover from Duck Back: %s.", who(fight, rising));
    start_turn(fight, only(when, side));
    go_to_next_figure(fight, when);
}

// Call once the figures' sides, Reps, weapons, attributes and cover are set, and their encounter
// has begun. A campaign's encounter may hold several fights.
INLINE void begin_fight(Fight *fight, Mask when) {
    Set first = fight->side[0], second = fight->side[1];
    update(when, fight->standing, first | second);
    fight->ducked = only(~when, fight->ducked);
    fight->out_of_fight = only(~when, fight->out_of_fight);
    fight->dead = only(~when, fight->dead);
    fight->activations = only(~when, fight->activations);
    fight->active = only(~when, fight->active);
    fight->won_action = only(~when, fight->won_action);
    take_starting_states(fight, only(when, first | second));

    Handful hands[2];
    shake_several(&fight->trials.dice, when, hands, 2);
    roll_advantage(fight, hands, when);
    Set winner = take_action_test_with(fight, hands, when, first, second);
    update(when, fight->won_action, winner);
    begin_activation(fight, when, winner);
}

// After a volley: the one target of return fire answers at once. Otherwise the shooter's missed
// targets take their turns while he stands, and then the next figure acts.
INLINE void continue_exchange(Fight *fight, Mask here, Mask opened, Set firer, Set answering) {
    Mask answers = ~opened & some(answering);
    Set waiting = choose(opened, answering, fight->to_answer);
    waiting = only(has(fight->standing, fight->shooter), waiting);
    Set next = choose(answers, answering, first_of(preferring(waiting, ~fight->answer_last)));
    update(here, fight->to_answer, waiting & ~next);
    update(here, fight->firer, next);
    update(here, fight->mark, only(some(next), choose(answers, firer, fight->shooter)));
    go_to_next_figure(fight, here & none(next));
}

INLINE bool may_upset_exchange(const Fight *fight) {
    const Effects *effects = fight->effects.effects;
    return effects->has_hits || !effects->moments[AT_SHOOTING].is_plain;
}

// An effect's hits may put down either party to an exchange, and guns that cannot hit would go on
// for ever.
INLINE Set still_answering(Fight *fight, Mask here, Mask opened, Set firer, Set answering) {
    if (deal_hits(fight)) {
        answering = only(has(fight->standing, firer), answering & fight->standing);
        fight->to_answer &= fight->standing;
    }
    Mask goes_on = here & ~opened & some(answering);
    update(here, fight->rounds, only(goes_on, fight->rounds + 1));
    Mask endless = goes_on & is(fight->rounds, MAX_ROUNDS);
    update(endless, fight->rounds, 0);
    TELL(endless, "    Neither can hit the other, and they cease fire.");
    return only(~endless, answering);
}

// One volley: the next shooter's, or return fire.
STAGE aim_volley(Fight *fight, Mask here) {
    Mask opens = here & none(fight->mark);
    update(opens, fight->shooter, first_of(fight->to_act & fight->standing & gunmen(fight)));
    update(opens, fight->firer, fight->shooter);
    Set firer = fight->firer;
    Lanes shots = fight->shots = value_of(fight->targets, firer);
    Aim aim = take_aim(fight, shots);
    aim = (Aim){choose(opens, aim.first, fight->mark), choose(opens, aim.fresh, fight->mark),
                only(opens, aim.repeated)};
    fight->aim = aim;
    Set targets = only(here, all_targets(aim));
    fight->to_act &= ~only(opens, firer);
    fight->picked |= only(opens, targets);
    update(opens, fight->answer_last, aim.repeated);
    fight->has_returned_fire |= only(here & ~opens, firer);
    TELL(here, "  %s %s %s%s%s, %d shot%s.", who(fight, firer),
         opens ? "shoots at" : "returns fire at", who(fight, aim.first),
         targets == aim.first ? "" : ", then ", who(fight, targets & ~aim.first), shots,
         shots == 1 ? "" : "s");
}

INLINE Situation shot_of(Fight *fight, Mask here) {
    return (Situation){only(here, fight->firer), fight, SHOT};
}

STAGE fire_volley(Fight *fight, Mask here) {
    shake_several(&fight->trials.dice, here, fight->hands, 2);
    fight->volley = take_shooting_test(shot_of(fight, here), fight->hands[0], here, fight->aim,
                                       rep_of(fight, fight->firer));
}

STAGE damage_volley(Fight *fight, Mask here) {
    Set targets = only(here, all_targets(fight->aim));
    Set hit = targets & fight->volley.hit;
    SKETCH(sketch_blows(BLOW_SHOT, fight->firer, targets, hit));
    roll_damage(shot_of(fight, here), fight->hands[1], fight->aim, hit, only(here, fight->shots));
}

STAGE answer_volley(Fight *fight, Mask here) {
    Mask opened = here & none(fight->mark);
    Set missed = only(here, all_targets(fight->aim)) & ~fight->volley.hit;
    Set answering = react_to_miss(fight, missed, fight->volley.passed);
    if (seldom(may_upset_exchange(fight)))
        answering = still_answering(fight, here, opened, fight->firer, answering);
    continue_exchange(fight, here, opened, fight->firer, answering);
}

// A standing target with a gun fires at the charger first, and any harm ends the charge.
PHASE charge(Fight *fight, Mask here) {
    Set charger = first_of(fight->to_act & fight->standing & ~gunmen(fight));
    Set target =
        single_target(fight, preferring(on_board(fight) & ~fight->active, fight->standing));
    update(here, fight->to_act, fight->to_act & ~charger);
    update(here, fight->picked, fight->picked | target);
    TELL(here, "  %s charges %s.", who(fight, charger), who(fight, target));
    SKETCH(sketch_blows(BLOW_CHARGE, charger, target, 0));

    Mask fires = here & has(target, fight->standing & fight->armed);
    TELL(fires, "  %s fires at the charger.", who(fight, target));
    Handful hands[2];
    shake_several(&fight->trials.dice, fires, hands, 2);
    Situation shot = {only(fires, target), fight, SHOT_AT_CHARGER};
    Volley volley =
        take_shooting_test(shot, hands[0], fires, aim_at(charger), rep_of(fight, target));
    SKETCH(sketch_blows(BLOW_SHOT, shot.attacker, charger, volley.hit));
    roll_damage(shot, hands[1], aim_at(charger), only(fires, volley.hit),
                only(fires, value_of(fight->targets, target)));
    deal_hits(fight);

    Mask closes = here & has(fight->standing, charger) & has(on_board(fight), target);
    begin_melee(fight, closes, charger, target);
    go_to(&fight->trials, closes, MELEE);
    go_to_next_figure(fight, here & ~closes);
}

PHASE melee(Fight *fight, Mask here) {
    SKETCH(sketch_blows(BLOW_MELEE, fight->charger, fight->charged, 0));
    Mask goes_on = fight_melee_round(fight, here);
    go_to_next_figure(fight, here & ~goes_on);
}

INLINE Mask both_on_board(const Fight *fight) {
    return has(on_board(fight), fight->side[0]) & has(on_board(fight), fight->side[1]);
}

// Both sides test at the same moment, unless one is already gone.
STAGE test_both_sides(Fight *fight, Mask here) {
    here &= both_on_board(fight);
    shake_several(&fight->trials.dice, here, fight->hands, 2);
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        Mask tests = here;
        if (fight->rules->only_inactive_side_tests)
            tests &= lacks(fight->active, fight->side[side]);
        fight->wills[side] = roll_will_to_fight(fight, &fight->hands[side], tests, side);
        update(~tests, fight->wills[side].passed, NOT_TESTED);
    }
}

// The sides' steps alternate, so that the processor can work on one while it waits for the other.
STAGE pick_first_leavers(Fight *fight, Mask here) {
    (void)here;
    pick_next_leaver(fight, fight->hands[0], &fight->wills[0], 0);
    pick_next_leaver(fight, fight->hands[1], &fight->wills[1], 1);
}

STAGE send_leavers_off(Fight *fight, Mask here) {
    (void)here;
    pick_other_leavers(fight, &fight->wills[0], 0);
    pick_other_leavers(fight, &fight->wills[1], 1);
    leave_the_board(fight, fight->wills[0].leaving | fight->wills[1].leaving);
}

// Hands the fight to the next side. Returns where it is over instead.
INLINE Mask next_activation(Fight *fight, Mask here) {
    Mask goes_on =
        here & both_on_board(fight) & under(fight->activations, fight->rules->max_activations);
    Set next = (fight->side[0] | fight->side[1]) & ~fight->active;
    if (fight->rules->action_roll_every_activation)
        next = take_action_test(fight, goes_on, fight->side[0], fight->side[1]);
    begin_activation(fight, goes_on, next);
    return here & ~goes_on;
}

INLINE Lanes fight_outcome(const Fight *fight) {
    Mask first = has(on_board(fight), fight->side[0]),
         second = has(on_board(fight), fight->side[1]);
    return choose(first, choose(second, UNRESOLVED, FIRST_SIDE_WINS),
                  choose(second, SECOND_SIDE_WINS, DRAW));
}
