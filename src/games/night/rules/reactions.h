// The squaddies' reaction tests, and retiring.
#pragma once

#include "games/night/rules/tests.h"

// With the effects that the model has folded: some take pass 2, and on a leader's test a ready
// leader in the room rolls one more die.
INLINE Lanes folded_reaction(Night *night, Handful *dice, Mask when, Set man, int test,
                             Mask instead, int other_test) {
    const Attributes *attributes = &night->model->attributes;
    Mask rolls = when & lacks(choose(instead, attributes->takes_pass_2[other_test],
                                     attributes->takes_pass_2[test]),
                              man);
    Lanes passed = bare_test(night, dice, rolls, squaddie(man), any(instead) ? other_test : test);
    if (LEADERS_TESTS >> test & 1) {
        Set leader = first_of(night->ready & SET(attributes->lends_die[test]) &
                              squaddies_in(night, room_of(night, man)));
        passed = lower_of(
            add_pass(passed, dice, rolls & some(leader), to_pass(night, rep_of(night, leader))), 2);
    }
    return choose(rolls, passed, 2);
}

// Takes `test`, or where `instead` holds the other. Returns the dice passed, at most two. Two dice
// are gone from the handful afterwards.
INLINE Lanes take_either(Night *night, Handful *dice, Mask when, Set man, Party opposite, int test,
                         Mask instead, int other_test) {
    Lanes passed;
    if (plays_any_effects(night, SQUAD, 1U << test | 1U << other_test)) {
        passed = test_with_effects(
            moment_of(night, NO_ATTACK, test, when & ~instead, squaddie(man), opposite), *dice, 2);
        if (other_test != test)
            update(instead, passed,
                   test_with_effects(moment_of(night, NO_ATTACK, other_test, when & instead,
                                               squaddie(man), opposite),
                                     *dice, 2));
        pass_two(dice, NO_LANES, passed);
    } else {
        passed = folded_reaction(night, dice, when, man, test, instead, other_test);
    }
    EVENT(when & is(passed, 0), FAILED_TEST, SQUAD, any(instead) ? other_test : test);
    count_up(&night->tests_taken, when);
    count_up(&night->tests_failed, when & is(passed, 0));
    return passed;
}

INLINE Lanes react(Night *night, Mask when, Set man, Party opposite, int test) {
    Handful dice = shake(&night->trials.dice, when);
    return take_either(night, &dice, when, man, opposite, test, NO_LANES, test);
}

// The first adjoining room without a werewolf. Outside the house there is none.
INLINE Set refuge_of(const Night *night, Set man) {
    Set room = room_of(night, man),
        barred = rooms_of_wolves(night, night->at_large) | outside_the_house(night);
    return only(lacks(outside_the_house(night), room),
                first_of(rooms_away(night, room, 1) & ~barred));
}

// Returns where he got out of the room.
RARE Mask retire(Night *night, Mask when, Set man) {
    change_state(night, only(when, man), &night->retired);
    night->carriers &= ~only(when, man);
    Set refuge = refuge_of(night, man);
    Mask gets_out = when & some(refuge) & has(able_to_move(night), man);
    put_squaddies(night, only(gets_out, man), refuge);
    TELL(gets_out, "    %s retires to the %s.", WHO(man), ROOM(refuge));
    TELL(when & ~gets_out, "    %s retires, but cannot get out.", WHO(man));
    return gets_out;
}

// Each other ready squaddie in the room who is not in melee tests, and retires on pass 0.
RARE void see_him_fall(Night *night, Set fallen) {
    Set witnesses =
        squaddies_in(night, room_of(night, fallen)) & night->ready & ~night->squad_in_melee;
    Mask was_leader = has(with(night, LEADER), fallen);
    for (; any(some(witnesses)); witnesses &= witnesses - 1) {
        Set man = first_of(witnesses);
        Handful dice = shake(&night->trials.dice, some(man));
        Lanes passed = take_either(night, &dice, some(man), man, squaddie(fallen), AT_MAN_DOWN,
                                   was_leader, AT_LEADER_LOST);
        if (any(some(man) & is(passed, 0)))
            retire(night, some(man) & is(passed, 0), man);
    }
}
