// The squaddies' reaction tests, and retiring.
#pragma once

#include "games/night/rules/night.h"

// A Star takes pass 2 on a starred test. On a leader's test, a ready leader in the room rolls one
// more die.
typedef struct {
    const char *name;
    bool starred, with_leader;
} Reaction;

static const Reaction IN_SIGHT = {"In Sight", false, false};
static const Reaction FOCUS = {"Focus", true, false};
static const Reaction BEING_CHARGED = {"Being Charged", true, true};
static const Reaction WANTING_TO_CHARGE = {"Wanting To Charge", true, true};
static const Reaction FAST_MOVE = {"Fast Move", false, true};
static const Reaction RALLY = {"Rally", true, false};
static const Reaction LEADER_LOST = {"Leader Lost", true, false};
static const Reaction MAN_DOWN = {"Man Down", false, false};

// Takes `test`, or where `instead` holds the `other`. Returns the dice passed, at most two.
INLINE Lanes take_either(Night *night, Handful *dice, Mask when, Set man, Reaction test,
                         Mask instead, Reaction other) {
    Mask starred = (whenever(test.starred) & ~instead) | (whenever(other.starred) & instead);
    Mask rolls = when & ~(starred & has(with(night, STAR), man));
    TELL(when & ~rolls, "    %s: %s is a Star, and takes pass 2.",
         (any(instead) ? other : test).name, WHO(man));
    Lanes rep = to_pass(night, rep_of(night, man)), passed = pass_two(dice, rolls, rep);
    TELL(rolls, "    %s: %s rolls %s against %d: pass %d.", (any(instead) ? other : test).name,
         WHO(man), rolled(), rep, passed);
    if (test.with_leader) {
        Set leader =
            first_of(night->ready & with(night, LEADER) & squaddies_in(night, room_of(night, man)));
        Mask helped = rolls & some(leader);
        Lanes leader_rep = to_pass(night, rep_of(night, leader));
        passed = lower_of(add_pass(passed, dice, helped, leader_rep), 2);
        TELL(helped, "    Leader's die: %s rolls %s against %d, making pass %d.", WHO(leader),
             rolled(), leader_rep, passed);
    }
    count_up(&night->tests_taken, when);
    count_up(&night->tests_failed, rolls & is(passed, 0));
    return choose(rolls, passed, 2);
}

INLINE Lanes react(Night *night, Mask when, Set man, Reaction test) {
    Handful dice = shake(&night->trials.dice, when);
    return take_either(night, &dice, when, man, test, NO_LANES, test);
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
        Lanes passed = take_either(night, &dice, some(man), man, MAN_DOWN, was_leader, LEADER_LOST);
        if (any(some(man) & is(passed, 0)))
            retire(night, some(man) & is(passed, 0), man);
    }
}
