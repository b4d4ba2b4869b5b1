// A test: dice that pass at or under a number, with all that effects do to it.
#pragma once

#include "effects/verbs.h"

typedef enum { BEST_TWO, EVERY_DIE } Counting;

typedef struct {
    Lanes dice, target; // no dice in lanes that do not test
    Lanes passed;       // of all the dice
    Lanes faces, pairs; // a bit for each face that passed at all, and more than once
} Test;

INLINE void add_die(Test *test, Mask when, Lanes die, bool keeps_faces) {
    Mask passes = when & at_most(die, test->target);
    update(passes, test->passed, test->passed + 1);
    if (!keeps_faces)
        return;
    Lanes face = only(passes, bit_at(die));
    test->pairs |= test->faces & face;
    test->faces |= face;
}

INLINE void add_dice(Dice *dice, Test *test, Lanes count, bool keeps_faces) {
    Handful handful = {0};
    for (int i = 0; any(over(count, i)); i++)
        add_die(test, over(count, i), die_in_turn(dice, &handful, i, over(count, i)), keeps_faces);
}

// A test as its table prints it.
typedef struct {
    Mask when;
    Handful *handful; // gives the first `in_hand` dice. Any more are shaken afresh
    int in_hand;
    Lanes dice, rep;
    bool six_fails, keeps_faces;
    Counting counting;
    const char *told_as; // the words before its dice in a replay
} TestRoll;

APART void add_dice_apart(Dice *dice, Test *test, Lanes count) {
    add_dice(dice, test, count, true);
}

INLINE Lanes passes_counted(Test test, Counting counting) {
    return counting == BEST_TWO ? lower_of(test.passed, 2) : test.passed;
}

INLINE Test roll_passes(Dice *dice, TestRoll roll, Numbers effects) {
    Lanes rep = roll.rep + effects.rep;
    Test test = {only(roll.when, dice_to_roll(roll.dice + effects.dice)),
                 roll.six_fails ? lower_of(rep, 5) : rep};
#pragma GCC unroll 3
    for (int i = 0; i < roll.in_hand; i++) {
        Mask rolls = i ? over(test.dice, i) : roll.when;
        add_die(&test, rolls, next_die(roll.handful, rolls), roll.keeps_faces);
    }
    if (ONLY_QUICK && seldom(any(over(test.dice, roll.in_hand)))) {
        add_dice(dice, &test, test.dice - (Lane)roll.in_hand, roll.keeps_faces);
    } else if (seldom(any(over(test.dice, roll.in_hand)))) {
        Test more = test;
        add_dice_apart(dice, &more, test.dice - (Lane)roll.in_hand);
        test = more;
    }
    TELL(roll.when, "%s %s against %d%s: pass %d.", roll.told_as, rolled(),
         higher_of(test.target, 0), effects_noted(), passes_counted(test, roll.counting));
    return test;
}

INLINE void reroll_test(const Moment *moment, Test *test, Counting counting) {
    FOR_EACH_EFFECT_AT (effect, moment) {
        Mask can_do_better =
            under(test->passed, counting == BEST_TWO ? lower_of(test->dice, 2) : test->dice);
        Mask rerolls = use_reroll(moment, effect, can_do_better, over(test->passed, 0));
        if (!any(rerolls))
            continue;
        Lanes again = effect->reroll == REROLL_FAILED ? test->dice - test->passed : test->passed;
        if (effect->reroll == REROLL_PASSED) {
            update(rerolls, test->passed, 0);
            update(rerolls, test->faces, 0);
            update(rerolls, test->pairs, 0);
        }
        add_dice_apart(effect_dice(&moment->situation), test, only(rerolls, again));
        TELL(rerolls, "    %s: %s rerolls %s: pass %d.", title_of(effects_at(moment), effect),
             party_names(&moment->situation, moment->self), rolled(),
             passes_counted(*test, counting));
    }
}

// The changes of an open moment whose results are pass_0, pass_1 and pass_2.
INLINE Lanes change_passes(const Moment *moment, Lanes passed) {
    Set results[3];
    for (int i = 0; i < 3; i++)
        results[i] = only(is(passed, i), moment->self.figures);
    change_results(moment, results);
    for (int i = 0; i < 3; i++)
        update(some(results[i]), passed, i);
    return passed;
}

// The steps of an open moment that follow the roll.
APART void settle_test(const Moment *moment, Test *test, Counting counting) {
    reroll_test(moment, test, counting);
    test->passed = change_passes(moment, passes_counted(*test, counting));
    close_moment(moment);
}

// Returns the test with `passed` as its table reads it.
INLINE Test take_test(Moment moment, TestRoll roll) {
    Dice *dice = effect_dice(&moment.situation);
    Test test;
    if (!ONLY_QUICK && seldom(!summary_of(&moment)->is_plain)) {
        Moment copy = moment; // so that the plain way can keep its own in registers
        Test settled = roll_passes(dice, roll, open_in_full(&copy));
        if (summary_of(&moment)->acts_after_roll)
            settle_test(&copy, &settled, roll.counting);
        test = settled;
    } else {
        test = roll_passes(dice, roll, plain_numbers(&moment));
    }
    test.passed = passes_counted(test, roll.counting);
    return test;
}
