// The Ranged Combat table.
#pragma once

#include "games/night/rules/damage.h"
#include "games/night/rules/guns.h"
#include "games/night/rules/yard.h"

INLINE void go_to_shoot(Night *night, Mask when, Set man, Set wolf, Mask snap, Lanes then) {
    update(when, night->man, man);
    update(when, night->wolf, wolf);
    update(when, night->snap_fire, only(snap, 1));
    update(when, night->after_shot, then);
    go_to(&night->trials, when, SHOOT);
}

// Out of his own turn he must use what he has in hand. Returns where that is an item.
INLINE Mask react_with_item(Night *night, Mask when, Set man) {
    if (!night->model->plan.has_items)
        return NO_LANES;
    when &= has(night->reacts_with_item, man);
    update(when, night->item, items_of(night, man) & night->in_hand);
    go_to(&night->trials, when, IMPROVISE);
    return when;
}

// In Sight lasts only while the werewolf is there. If the turn looks finished, play skips to the
// phase TURN, which first lets any squaddies act who still have to.
INLINE void end_shot(Night *night, Mask when) {
    deal_hits(night, when);
    update(when & lacks(night->at_large, night->wolf), night->watching, 0);
    Mask may_be_over =
        is(night->after_shot, WEREWOLVES_GO) &
        none((night->wolves_to_act & wolves_on_board(night)) | night->howlers | night->new_howlers);
    may_be_over |= is(night->after_shot, SQUAD_GO) & is(night->after_squad, TURN);
    carry_on(night, when,
             choose(some(night->watching), SHOOT, choose(may_be_over, TURN, night->after_shot)));
}

INLINE void raise_to(Lanes *score, Mask when, int least) {
    *score = higher_of(*score, only(when, least));
}

// What a die plus Rep must reach, for a volley's first target: the highest score that applies.
INLINE Lanes score_to_hit(const Night *night, Set man, Set wolf, const Moment *moment) {
    Lanes score = LANES(TABLE(ranged_combat.in_the_open));
    raise_to(&score, heeded(moment, IS_IN_COVER, true, has(night->at_opening, wolf)),
             TABLE(ranged_combat.in_cover));
    raise_to(&score, heeded(moment, IS_STUNNED, true, has(night->wolves_stunned, wolf)),
             TABLE(ranged_combat.prone));
    raise_to(&score, heeded(moment, IS_SNAP_FIRING, false, some(night->snap_fire)),
             TABLE(ranged_combat.snap_fire));
    if (goes_outdoors(night)) {
        Set outside = wolf & wolves_at(night, the_yard(night));
        raise_to(&score, heeded(moment, IS_CONCEALED, true, has(night->in_woods, outside)),
                 TABLE(ranged_combat.concealed));
        raise_to(&score,
                 heeded(moment, HAS_MOVED_FAST, true, has(night->wolves_moved_fast, outside)),
                 TABLE(ranged_combat.target_moved_fast));
        raise_to(&score, heeded(moment, HAS_MOVED_FAST, false, has(night->squad_moved_fast, man)),
                 TABLE(ranged_combat.shooter_moved_fast));
    }
    return score;
}

typedef struct {
    Lanes dice, shots, rep, hits, ones;
    Set others_hit;
} Volley;

// A volley that is spread keeps one shot for its first target, and has one for each other while
// they last.
RARE Volley shoot_at_others(Night *night, Mask when, Volley volley) {
    Set others = only(when, night->other_targets);
    Lanes rep = volley.rep;
    update(when, night->other_targets, 0);
    for (int least = TABLE(ranged_combat.second_target);
         any(when &= some(others) & over(volley.shots, 1));
         least = TABLE(ranged_combat.third_target)) {
        Set wolf = only(when, first_of(others));
        Lanes die = roll_die(&night->trials.dice, when),
              score = higher_of(score_to_hit(night, night->man, wolf, NULL), least);
        volley.others_hit |= only(at_least(die + rep, score), wolf);
        TELL(when, "    %s spares a shot for %s: %s + Rep %d, needing %d: %s.", WHO(night->man),
             WOLF(wolf), rolled(), (int16_t)rep, score,
             volley.others_hit & wolf ? "a hit" : "a miss");
        SKETCH(sketch_blows(BLOW_SHOT, night->man, DRAWN(wolf), DRAWN(volley.others_hit)));
        volley.ones += only(when & is(die, 1), 1);
        volley.dice -= only(when, 1);
        volley.shots -= only(when, 1);
        others &= ~wolf;
    }
    return volley;
}

typedef struct {
    Lanes on_first; // target
    Set others;     // which take one each
} Hits;

// Adds the hits and the 1s of a roll to a volley.
INLINE void roll_shots(Volley *volley, Roll roll, Lanes score) {
    START_MERGING();
    FOR_EACH_DIE (i, roll) {
        Mask rolls = over(roll.left, i);
        Lanes die = next_die(&roll.handful, rolls);
        volley->hits = plus_one(rolls & at_least(die, score - volley->rep), volley->hits);
        volley->ones = plus_one(rolls & is(die, 1), volley->ones);
        MERGE(roll.bound - i, volley->hits, volley->ones);
    }
}

// A 1 that is rolled again no longer counts towards emptying the gun.
INLINE void reroll_shots(const Moment *moment, Volley *volley, Lanes score) {
    Dice *dice = effect_dice(&moment->situation);
    FOR_EACH_EFFECT_AT (effect, moment) {
        Mask rerolls =
            use_reroll(moment, effect, under(volley->hits, volley->shots), over(volley->hits, 0));
        if (!any(rerolls))
            continue;
        bool of_misses = effect->reroll == REROLL_FAILED;
        Lanes again = only(rerolls, of_misses ? volley->dice - volley->hits : volley->hits);
        update(rerolls, *(of_misses ? &volley->ones : &volley->hits), 0);
        Handful handful = shake(dice, rerolls);
        roll_shots(volley, (Roll){dice, handful, again, MAX_DICE}, score);
        TELL(rerolls, "    %s: he rerolls %s, for %d in all.", title_of(effects_at(moment), effect),
             rolled(), lower_of(volley->hits, volley->shots));
    }
}

// Enough 1s empty the gun, but those shots still count. `moment` is NULL if it has no effects.
INLINE Hits fire_volley(Night *night, Handful dice, Mask fires, Gun gun, const Moment *moment) {
    Set man = night->man, wolf = night->wolf;
    Volley volley = {only(fires, GUN_NUMBER(gun, dice)), GUN_NUMBER(gun, shots),
                     rep_of(night, man)};
    Lanes ones_to_empty = LANES(TABLE(ranged_combat.ones_to_empty));
    if (moment) {
        Numbers numbers = open_in_full(moment);
        volley.dice = only(fires, dice_to_roll(volley.dice + numbers.dice));
        volley.shots = dice_to_roll(volley.shots + numbers.dice);
        volley.rep += numbers.rep + numbers.score;
        FOR_EACH_EFFECT_AT (effect, moment)
            ones_to_empty = add_own_number(ones_to_empty, moment, effect,
                                           own_verbs(moment, effect)->ammunition);
        ones_to_empty = higher_of(ones_to_empty, 1);
    }
    if (night->model->plan.spreads_fire)
        volley = shoot_at_others(night, fires, volley);

    Lanes score = score_to_hit(night, man, wolf, moment);
    roll_shots(&volley,
               (Roll){&night->trials.dice, dice, volley.dice,
                      moment ? MAX_DICE : night->model->squad.most_gun_dice},
               score);
    TELL(fires, "    %s %s the %s at %s%s: %s + Rep %d%s, needing %d: %d hit%s.", WHO(man),
         night->snap_fire ? "snap fires" : "fires",
         gun.found ? ITEM(gun.found) : night->model->names.guns[gun.own], WOLF(wolf),
         wolf & night->at_opening       ? " (in cover)"
         : wolf & night->wolves_stunned ? " (prone)"
                                        : "",
         rolled(), (int16_t)volley.rep, effects_noted(), score, lower_of(volley.hits, volley.shots),
         lower_of(volley.hits, volley.shots) == 1 ? "" : "s");
    if (moment) {
        reroll_shots(moment, &volley, score);
        close_moment(moment);
    }
    SKETCH(sketch_blows(BLOW_SHOT, only(fires, man), DRAWN(wolf), volley.hits ? DRAWN(wolf) : 0));
    Set emptied = only(at_least(volley.ones, ones_to_empty), man);
    TELL(some(emptied), "    Out of ammunition.");
    empty_gun(night, emptied, gun);
    return (Hits){lower_of(volley.hits, volley.shots), volley.others_hit};
}

RARE Hits fire_with_effects(Night *night, Handful dice, Mask fires, Gun gun) {
    Moment moment = moment_of(night, BY_GUNFIRE, AT_SHOOTING, fires, squaddie(night->man),
                              werewolf(night->wolf));
    return fire_volley(night, dice, fires, gun, &moment);
}

// The handfuls are to hit, for damage, and for the werewolf's test.
INLINE void shoot(Night *night, const Handful hands[3], Mask here) {
    Set man = night->man, wolf = night->wolf;
    Gun gun = gun_of(night, man, ~is(night->after_shot, SQUAD_GO));
    Mask fires = here;
    if (goes_outdoors(night))
        fires &= some(in_range(night, man, wolf, GUN_NUMBER(gun, range)));
    TELL(here & ~fires, "    %s is out of range.", WOLF(wolf));
    if (night->model->rulings.keeps_in_hand)
        free_hands_for(night, only(fires & is(night->after_shot, SQUAD_GO), man), gun);
    if (has_guns_to_find(night))
        night->used |= only(fires, gun.found);
    note_weapon(night, fires, gun.found, only(at_least(gun.own, MAX_SQUAD), 1));
    Lanes impact = GUN_NUMBER(gun, impact);
    Hits hits = plays_effects(night, SQUAD, AT_SHOOTING)
                    ? fire_with_effects(night, hands[0], fires, gun)
                    : fire_volley(night, hands[0], fires, gun, NULL);

    if (any(over(hits.on_first, 0)))
        roll_damage(night, hands + 1, over(hits.on_first, 0), wolf, hits.on_first, impact,
                    BY_GUNFIRE);
    for (Set hit = hits.others; night->model->plan.spreads_fire && any(some(hit)); hit &= hit - 1)
        hit_once(night, first_of(hit), impact, BY_GUNFIRE);
}
