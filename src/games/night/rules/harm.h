// What a hit or a lost round of melee does to a werewolf or a squaddie.
#pragma once

#include "games/night/rules/hands.h"
#include "games/night/rules/reactions.h"
#include "games/night/rules/record.h"
#include "games/star_power.h"

// Harm comes in steps, from none to the worst.
enum { UNHARMED, KNOCKED_DOWN, WOLF_RETIRES, WOLF_OUT_OF_FIGHT };
enum { MAN_STUNNED = 1, MAN_OUT_OF_FIGHT, MAN_DEAD };

INLINE Lanes wolf_test_with(const Night *night, Handful dice, Mask when, Set wolf,
                            const char *name) {
    Lanes rep = to_pass(night, rep_of_wolf(night, wolf)), passed = pass_two(&dice, when, rep);
    TELL(when, "    %s: %s rolls %s against %d: pass %d.", name, WOLF(wolf), rolled(), rep, passed);
    (void)name;
    return passed;
}

INLINE Lanes wolf_test(Night *night, Mask when, Set wolf, const char *name) {
    return wolf_test_with(night, shake(&night->trials.dice, when), when, wolf, name);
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

// The Recover From Knock Down, Retire and Out of Fight tests. One that retires from petrol needs
// pass 2 to come back.
INLINE void harm_wolf(Night *night, Handful dice, Mask when, Set wolf, Lanes harm,
                      RemovalCause cause) {
    Mask knocked_down = when & is(harm, KNOCKED_DOWN), retires = when & is(harm, WOLF_RETIRES);
    Lanes passed = wolf_test_with(night, dice, when, wolf,
                                  any(knocked_down) ? "Recover From Knock Down"
                                  : any(retires)    ? "Recover From Retire"
                                                    : "Recover From Out of Fight");
    Set stunned = only(knocked_down & is(passed, 1), wolf);
    night->wolves_stunned |= stunned;
    TELL(knocked_down & is(passed, 2), "    It is no worse for that.");
    TELL(some(stunned), "    %s is stunned.", WOLF(wolf));

    Mask stays_down = knocked_down & is(passed, 0);
    if (any(stays_down))
        update(stays_down, passed, wolf_test(night, stays_down, wolf, "Recover From Out of Fight"));
    Mask out = (when & is(harm, WOLF_OUT_OF_FIGHT)) | stays_down;
    Mask dies = out & (is(passed, 0) | (is(passed, 1) & has(night->regenerated, wolf)));
    TELL(dies & is(passed, 1), "    It has regenerated once already.");
    night->regenerated |= only(out, wolf);

    Set gone = only(retires | out, wolf);
    Mask flees = retires & at_most(passed, cause == BY_PETROL ? 1 : 0);
    take_off_board(night, gone, dies | flees);
    record_removal(night, dies | flees, cause, dies);
    end_melees(night, SET(0), stunned | gone);
}

// A Star has as many dice as his Rep, less those that he has lost.
INLINE Lanes use_star_power(Night *night, Mask when, Set man, Lanes harm) {
    when &= has(with(night, STAR), man);
    Lanes lost = value_of(night->star_dice_lost, man),
          count = only(when, rep_of(night, man) - lost);
    StarRoll roll = roll_star_dice(&night->trials.dice, TABLE(star_power), count);
    harm = higher_of(harm - roll.steps, UNHARMED);
    set_value(night->star_dice_lost, only(when, man), lost + roll.lost);
    TELL(over(count, 0), "    Star Power: %s rolls %s%s.", WHO(man), rolled(),
         harm ? "" : ", and is unharmed");
    return harm;
}

// The first time that a lucky squaddie would be out of the fight or dead, he is only stunned.
RARE void strike_down(Night *night, Set man, Lanes harm, DeathCause cause) {
    Set lucky = only(over(harm, MAN_STUNNED), man & night->still_lucky);
    night->still_lucky &= ~lucky;
    update(some(lucky), harm, MAN_STUNNED);
    change_state(night, only(is(harm, MAN_STUNNED), man), &night->stunned);
    change_state(night, only(is(harm, MAN_OUT_OF_FIGHT), man), &night->out_of_fight);
    change_state(night, only(is(harm, MAN_DEAD), man), &night->dead);
    end_melees(night, man, SET(0));
    TELL(some(man), "    %s is %s.", WHO(man),
         lucky                 ? "lucky this once, and only stunned"
         : harm == MAN_DEAD    ? "dead"
         : harm == MAN_STUNNED ? "stunned"
                               : "out of the fight");
    night->carriers &= ~man;
    record_death(night, only(is(harm, MAN_DEAD), man), cause);
    drop_everything(night, only(over(harm, MAN_STUNNED), man));
}

// Knocked down, he takes Recover From Knock Down: stunned, out of the fight, or dead.
RARE void harm_squaddie(Night *night, Mask when, Set man, Lanes harm, DeathCause cause) {
    Mask knocked_down = when & is(harm, KNOCKED_DOWN);
    Lanes rep = to_pass(night, rep_of(night, man));
    Lanes passed = roll_test(&night->trials.dice, knocked_down, rep);
    TELL(knocked_down, "    Recover From Knock Down: %s rolls %s against %d: pass %d.", WHO(man),
         rolled(), rep, passed);
    update(knocked_down, harm, MAN_DEAD - passed);
    if (night->model->rulings.star_power)
        harm = use_star_power(night, when, man, harm);
    Set fallen = only(when & over(harm, UNHARMED), man);
    strike_down(night, fallen, harm, cause);
    see_him_fall(night, fallen);
}
