// What a lost round of melee or a burn does to a squaddie.
#pragma once

#include "games/night/rules/harm.h"
#include "games/star_power.h"

// His steps of harm. Until he has tested, the first is KNOCKED_DOWN.
enum { MAN_STUNNED = 1, MAN_OUT_OF_FIGHT, MAN_DEAD };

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

INLINE Moment moment_of_harm(Night *night, int kind, Set man, DeathCause cause) {
    Attack attack = cause == BURNT ? BY_PETROL : cause == HIT_BY_EFFECT ? NO_ATTACK : BY_MELEE;
    return moment_of(night, attack, kind, some(man), squaddie(man),
                     attack == BY_MELEE ? werewolf(night->wolf) : NOBODY);
}

// Recover From Knock Down leaves him stunned, out of the fight, or dead.
INLINE Lanes recover_from_knock_down(Night *night, Set man, DeathCause cause) {
    Moment moment = moment_of_harm(night, AT_KNOCK_DOWN, man, cause);
    return MAN_DEAD - roll_against_rep(night, moment.situation.attack, AT_KNOCK_DOWN, some(man),
                                       moment.self, moment.other);
}

// Effects can have him take another test, or retire, in place of his harm.
INLINE Lanes harm_after_effects(Night *night, Set man, Lanes harm, DeathCause cause) {
    static const ByteTable wounds = {{NO_WOUND, WOUND_STUNS, WOUND_PUTS_OUT, WOUND_KILLS}};
    static const ByteTable harms = {{[WOUND_STUNS] = MAN_STUNNED,
                                     [WOUND_PUTS_OUT] = MAN_OUT_OF_FIGHT,
                                     [WOUND_KILLS] = MAN_DEAD}};
    Lanes wound = take_wound(moment_of_harm(night, AT_WOUNDED, man, cause),
                             look_up(&wounds, only(some(man), harm)));
    harm = look_up(&harms, wound);
    Mask tests = is(wound, WOUND_KNOCKS_DOWN),
         retires = is(wound, WOUND_DRIVES_OFF) & has(on_their_feet(night), man);
    if (any(tests))
        update(tests, harm, recover_from_knock_down(night, only(tests, man), cause));
    if (any(retires))
        end_melees(night, only(retire(night, retires, man), man), SET(0));
    return harm;
}

// `man` is one squaddie, or none. Returns him, unless effects leave him unharmed.
RARE Set wound_squaddie(Night *night, Set man, Lanes harm, DeathCause cause) {
    if (plays_effects(night, SQUAD, AT_WOUNDED) &&
        may_hold(moment_of_harm(night, AT_WOUNDED, man, cause)))
        harm = harm_after_effects(night, man, harm, cause);
    man = only(over(harm, UNHARMED), man);
    Set lost = only(over(harm, MAN_STUNNED), man), falling = lost & in_play(night);
    change_state(night, only(is(harm, MAN_STUNNED), man), &night->stunned);
    change_state(night, only(is(harm, MAN_OUT_OF_FIGHT), man), &night->out_of_fight);
    change_state(night, only(is(harm, MAN_DEAD), man), &night->dead);
    end_melees(night, man, SET(0));
    TELL(some(man), "    %s is %s.", WHO(man),
         harm == MAN_DEAD      ? "dead"
         : harm == MAN_STUNNED ? "stunned"
                               : "out of the fight");
    night->carriers &= ~man;
    EVENT(some(falling), FELL, SQUAD, index_of(man),
          SQUADDIE_CAUSES + (int)cause * night->model->house.places + index_of(room_of(night, man)),
          -1);
    record_death(night, only(is(harm, MAN_DEAD), man), cause);
    if (plays_effects(night, SQUAD, AT_FALLING)) {
        Moment moment = moment_of_harm(night, AT_FALLING, falling, cause);
        pass_through(&moment, NULL);
    }
    drop_everything(night, lost);
    return man;
}

RARE void harm_squaddie(Night *night, Mask when, Set man, Lanes harm, DeathCause cause) {
    Mask knocked_down = when & is(harm, KNOCKED_DOWN);
    update(knocked_down, harm, recover_from_knock_down(night, only(knocked_down, man), cause));
    if (night->model->rulings.star_power)
        harm = use_star_power(night, when, man, harm);
    see_him_fall(night, wound_squaddie(night, only(when & over(harm, UNHARMED), man), harm, cause));
}

// A burnt squaddie is dead on the lowest die, out of the fight up to the Impact, and otherwise
// knocked down.
RARE void burn_squaddies(Night *night, Set burnt, Lanes impact, DeathCause cause) {
    for (; any(some(burnt)); burnt &= burnt - 1) {
        Set man = first_of(burnt);
        Lanes die = roll_die(&night->trials.dice, some(man));
        TELL(some(man), "    %s to %s %s against Impact %d.", cause == BURNT ? "Burn" : "Damage",
             WHO(man), rolled(), impact);
        Mask dies = at_most(die, TABLE(damage.burn_kills_on));
        Lanes harm =
            choose(dies, MAN_DEAD, choose(at_most(die, impact), MAN_OUT_OF_FIGHT, KNOCKED_DOWN));
        // Someone who is already out of the fight can only get worse.
        Mask helpless = has(night->out_of_fight, man);
        harm_squaddie(night, some(man) & (~helpless | dies), man, harm, cause);
    }
}
