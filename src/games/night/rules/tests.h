// A test of dice against Rep, for a squaddie or a werewolf, with all that effects do to it.
#pragma once

#include "games/night/rules/facts.h"

#ifdef LANES_TELLER
static const char *const TEST_NAMES[] = {"In Sight",
                                         "Focus",
                                         "Being Charged",
                                         "Wanting To Charge",
                                         "Fast Move",
                                         "Rally",
                                         "Leader Lost",
                                         "Man Down",
                                         "Recover From Knock Down",
                                         "Recover From Retire",
                                         "Recover From Out of Fight",
                                         "Barricade",
                                         "Hotwire",
                                         "Throw"};
#endif

// Returns where an effect gives the test its result, which it puts in `passed`.
INLINE Mask take_result(const Moment *moment, Lanes *passed) {
    Mask is_taken = NO_LANES;
    FOR_EACH_EFFECT_AT (effect, moment) {
        const OwnVerbs *verbs = own_verbs(moment, effect);
        if (!verbs->takes)
            continue;
        Mask takes = some(use_effect(moment, effect, only(~is_taken, moment->self.figures)));
        update(takes, *passed, verbs->taken);
        is_taken |= takes;
        TELL(takes, "    %s: %s takes pass %d, for %s.", TEST_NAMES[moment->kind],
             party_names(&moment->situation, moment->self), verbs->taken,
             title_of(effects_at(moment), effect));
    }
#ifdef LANES_TELLER
    if (any(is_taken))
        effects_noted(); // which no roll will tell
#endif
    return is_taken;
}

// For each effect that lends a die, its first ready bearer rolls one against his own Rep. On a
// leader's test the first such die is the handful's last.
INLINE Lanes add_lent_dice(const Moment *moment, Handful handful, Mask rolls, Lanes passed) {
    Night *night = moment->situation.night;
    int group = moment->self.group;
    Mask has_spare_die = whenever(LEADERS_TESTS >> moment->kind & 1);
    FOR_EACH_EFFECT_AT (effect, moment) {
        if (!own_verbs(moment, effect)->lends_die)
            continue;
        Party lender = {first_of((own_bearers(moment, effect) | lenders_in(moment, effect, group)) &
                                 ready_in(night, group)),
                        group};
        Mask helped = some(
            use_effect(moment, effect, only(rolls & some(lender.figures), moment->self.figures)));
        Handful die = words_choose(has_spare_die, handful,
                                   shake(&night->trials.dice, helped & ~has_spare_die));
        has_spare_die &= ~helped;
        Lanes rep = to_pass(night, rep_of_party(night, lender));
        passed = lower_of(add_pass(passed, &die, helped, rep), 2);
        TELL(helped, "    %s's die: %s rolls %s against %d, making pass %d.",
             title_of(effects_at(moment), effect), party_names(&moment->situation, lender),
             rolled(), rep, passed);
    }
    return passed;
}

// Returns the dice passed, at most two. The first `dice` come from the handful.
RARE Lanes test_with_effects(Moment moment, Handful handful, int dice) {
    Night *night = moment.situation.night;
    Mask when = some(moment.self.figures);
    Lanes passed = {0};
    if (!any(when))
        return passed;
    Numbers numbers = open_in_full(&moment);
    Mask rolls = when & ~take_result(&moment, &passed);
    TestRoll roll = {rolls,
                     &handful,
                     dice,
                     LANES(dice),
                     rep_of_party(night, moment.self),
                     night->model->rulings.six_always_fails,
                     .told_as = TOLD_AS("    %s: %s rolls", TEST_NAMES[moment.kind],
                                        party_names(&moment.situation, moment.self))};
    Test test = roll_passes(&night->trials.dice, roll, numbers);
    reroll_test(&moment, &test, BEST_TWO);
    update(rolls, passed, add_lent_dice(&moment, handful, rolls, passes_counted(test, BEST_TWO)));
    passed = change_passes(&moment, passed);
    close_moment(&moment);
    return passed;
}

// The same with no effects, for two dice.
INLINE Lanes bare_test(const Night *night, Handful *dice, Mask when, Party self, int kind) {
    Lanes rep = to_pass(night, rep_of_party(night, self)), passed = pass_two(dice, when, rep);
    TELL(when, "    %s: %s rolls %s against %d: pass %d.", TEST_NAMES[kind],
         self.group == SQUAD ? WHO(self.figures) : WOLF(self.figures), rolled(), rep, passed);
    (void)kind;
    return passed;
}

// Two dice against Rep. A squaddie's reactions go through reactions.h instead.
INLINE Lanes roll_against_rep(Night *night, Attack attack, int kind, Mask when, Party self,
                              Party other) {
    Handful dice = shake(&night->trials.dice, when);
    Lanes passed =
        plays_effects(night, self.group, kind)
            ? test_with_effects(moment_of(night, attack, kind, when, self, other), dice, 2)
            : bare_test(night, &dice, when, self, kind);
    EVENT(when & is(passed, 0), FAILED_TEST, self.group, kind);
    return passed;
}
