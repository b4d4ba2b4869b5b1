// What a hit or a lost round of melee does to a werewolf.
#pragma once

#include "games/night/rules/hands.h"
#include "games/night/rules/reactions.h"
#include "games/night/rules/record.h"

// Harm comes in steps, from none to the worst.
enum { UNHARMED, KNOCKED_DOWN, WOLF_RETIRES, WOLF_OUT_OF_FIGHT };

INLINE Lanes wolf_test(Night *night, Mask when, Set wolf, Set opposite, int kind) {
    return roll_against_rep(night, NO_ATTACK, kind, when, werewolf(wolf), squaddie(opposite));
}

// Who is opposite a werewolf that is harmed.
INLINE Party attacker(const Night *night, Attack attack) {
    return attack == NO_ATTACK ? NOBODY : squaddie(night->man);
}

INLINE void take_off_board(Night *night, Set wolves, Mask for_good) {
    night->at_large &= ~wolves;
    night->at_opening &= ~wolves;
    night->barred &= ~wolves;
    night->wolves_stunned &= ~wolves;
    night->howlers &= ~wolves;
    night->new_howlers &= ~wolves;
    if (night->model->plan.has_items) {
        night->dazzled &= ~wolves;
        night->blinded &= ~wolves;
    }
    night->removed |= only(for_good, wolves);
    night->pool |= only(~for_good, wolves);
    TELL(some(wolves), "    %s %s.", WOLF(wolves),
         for_good ? "is out of the game" : "goes back to the pool");
}

// The test that a werewolf takes for this harm.
INLINE Lanes test_recovery(Night *night, Handful dice, Mask when, Set wolf, Lanes harm,
                           Attack cause) {
    static const int tests[] = {[KNOCKED_DOWN] = AT_KNOCK_DOWN, AT_RETIRE, AT_OUT_OF_FIGHT};
    if (!plays_any_effects(night, PACK, 1 << AT_KNOCK_DOWN | 1 << AT_RETIRE | 1 << AT_OUT_OF_FIGHT))
        return bare_test(night, &dice, when, werewolf(wolf),
                         any(is(harm, KNOCKED_DOWN))   ? AT_KNOCK_DOWN
                         : any(is(harm, WOLF_RETIRES)) ? AT_RETIRE
                                                       : AT_OUT_OF_FIGHT);
    Lanes passed = {0};
    for (int step = KNOCKED_DOWN; step <= WOLF_OUT_OF_FIGHT; step++) {
        Moment moment = moment_of(night, cause, tests[step], when & is(harm, step), werewolf(wolf),
                                  attacker(night, cause));
        update(is(harm, step), passed, test_with_effects(moment, dice, 2));
    }
    return passed;
}

INLINE void let_wolf_fall(Night *night, Set wolf, Attack cause) {
    if (plays_effects(night, PACK, AT_FALLING))
        pass_moment(night, cause, AT_FALLING, werewolf(wolf), attacker(night, cause));
}

RARE void kill_wolf(Night *night, Set wolf, Attack cause) {
    take_off_board(night, wolf, ALL_LANES);
    record_removal(night, some(wolf), cause, ALL_LANES);
    end_melees(night, SET(0), wolf);
    let_wolf_fall(night, wolf, cause);
}

// The Recover From Knock Down, Retire and Out of Fight tests. One that retires from petrol needs
// pass 2 to come back.
INLINE void harm_wolf(Night *night, Handful dice, Mask when, Set wolf, Lanes harm, Attack cause) {
    Mask knocked_down = when & is(harm, KNOCKED_DOWN), retires = when & is(harm, WOLF_RETIRES);
    Lanes passed = test_recovery(night, dice, when, wolf, harm, cause);
    Set stunned = only(knocked_down & is(passed, 1), wolf);
    night->wolves_stunned |= stunned;
    TELL(knocked_down & is(passed, 2), "    It is no worse for that.");
    TELL(some(stunned), "    %s is stunned.", WOLF(wolf));

    Mask stays_down = knocked_down & is(passed, 0);
    if (any(stays_down))
        update(stays_down, passed,
               roll_against_rep(night, cause, AT_OUT_OF_FIGHT, stays_down, werewolf(wolf),
                                attacker(night, cause)));
    Mask out = (when & is(harm, WOLF_OUT_OF_FIGHT)) | stays_down;
    Mask dies = out & (is(passed, 0) | (is(passed, 1) & has(night->regenerated, wolf)));
    TELL(dies & is(passed, 1), "    It has regenerated once already.");
    night->regenerated |= only(out, wolf);

    Set gone = only(retires | out, wolf);
    Mask flees = retires & at_most(passed, cause == BY_PETROL ? 1 : 0);
    take_off_board(night, gone, dies | flees);
    record_removal(night, dies | flees, cause, dies);
    end_melees(night, SET(0), stunned | gone);
    let_wolf_fall(night, only(out, wolf), cause);
}

// The changes of an open moment whose results are wounds.
INLINE Lanes change_wound(const Moment *moment, Lanes wound) {
    Set results[WOUND_RESULTS];
    for (int i = 0; i < WOUND_RESULTS; i++)
        results[i] = only(is(wound, i), moment->self.figures);
    change_results(moment, results);
    for (int i = 0; i < WOUND_RESULTS; i++)
        update(some(results[i]), wound, i);
    return wound;
}

// The `wounded` moment. Returns the wound that is left.
RARE Lanes take_wound(Moment moment, Lanes wound) {
    start_effects(&moment);
    wound = change_wound(&moment, wound);
    close_moment(&moment);
    return wound;
}

INLINE Lanes wound_of_wolf(Lanes harm) {
    static const ByteTable wounds = {
        {NO_WOUND, WOUND_KNOCKS_DOWN, WOUND_DRIVES_OFF, WOUND_PUTS_OUT}};
    return look_up(&wounds, harm);
}

// Effects can leave a werewolf stunned or dead without a test, or unharmed.
RARE void wound_wolf(Night *night, Handful dice, Mask when, Set wolf, Lanes wound, Attack cause) {
    static const ByteTable harms = {{[WOUND_KNOCKS_DOWN] = KNOCKED_DOWN,
                                     [WOUND_DRIVES_OFF] = WOLF_RETIRES,
                                     [WOUND_PUTS_OUT] = WOLF_OUT_OF_FIGHT}};
    Set stunned = only(when & is(wound, WOUND_STUNS), wolf);
    TELL(some(stunned), "    %s is stunned.", WOLF(wolf));
    night->wolves_stunned |= stunned;
    end_melees(night, SET(0), stunned);
    kill_wolf(night, only(when & is(wound, WOUND_KILLS), wolf), cause);
    Lanes harm = look_up(&harms, wound);
    harm_wolf(night, dice, when & some(harm), wolf, harm, cause);
}
