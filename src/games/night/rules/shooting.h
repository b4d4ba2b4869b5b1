// The Ranged Combat and Ranged Combat Damage tables.
#pragma once

#include "games/night/rules/guns.h"
#include "games/night/rules/harm.h"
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
INLINE Lanes score_to_hit(const Night *night, Set man, Set wolf) {
    Lanes score = LANES(TABLE(ranged_combat.in_the_open));
    raise_to(&score, has(night->at_opening, wolf), TABLE(ranged_combat.in_cover));
    raise_to(&score, has(night->wolves_stunned, wolf), TABLE(ranged_combat.prone));
    raise_to(&score, some(night->snap_fire), TABLE(ranged_combat.snap_fire));
    if (goes_outdoors(night)) {
        Set outside = wolf & wolves_at(night, the_yard(night));
        raise_to(&score, has(night->in_woods, outside), TABLE(ranged_combat.concealed));
        raise_to(&score, has(night->wolves_moved_fast, outside),
                 TABLE(ranged_combat.target_moved_fast));
        raise_to(&score, has(night->squad_moved_fast, man),
                 TABLE(ranged_combat.shooter_moved_fast));
    }
    return score;
}

// Under the ruling that every hit counts, a werewolf that is only knocked down, and stays on the
// board, is knocked down again by each further hit.
RARE void take_further_hits(Night *night, Mask when, Set wolf, Lanes hits, RemovalCause cause) {
    for (int hit = 1; any(when &= over(hits, hit) & has(wolves_on_board(night), wolf)); hit++)
        harm_wolf(night, shake(&night->trials.dice, when), when, wolf, LANES(KNOCKED_DOWN), cause);
}

// A die for each hit, of which the lowest counts.
INLINE void roll_damage(Night *night, const Handful hands[2], Mask when, Set wolf, Lanes hits,
                        Lanes impact, RemovalCause cause) {
    Roll roll = {&night->trials.dice, hands[0], only(when, hits), night->model->squad.most_shots};
    Lanes lowest = LANES(6);
    FOR_EACH_DIE (i, roll) {
        Mask rolls = over(roll.left, i);
        update(rolls, lowest, lower_of(lowest, next_die(&roll.handful, rolls)));
    }
    Lanes harm = choose(at_most(lowest, TABLE(damage.out_of_fight_on)), WOLF_OUT_OF_FIGHT,
                        choose(at_most(lowest, impact), WOLF_RETIRES, KNOCKED_DOWN));
    TELL(when, "    Damage to %s %s against Impact %d: %s.", WOLF(wolf), rolled(), impact,
         harm == KNOCKED_DOWN   ? "knocked down"
         : harm == WOLF_RETIRES ? "it retires"
                                : "out of the fight");
    harm_wolf(night, hands[1], when, wolf, harm, cause);
    if (night->model->rulings.every_hit_counts)
        take_further_hits(night, when, wolf, hits, cause);
}

RARE void hit_once(Night *night, Set wolf, Lanes impact, RemovalCause cause) {
    Handful hands[2];
    shake_several(&night->trials.dice, some(wolf), hands, 2);
    roll_damage(night, hands, some(wolf), wolf, LANES(1), impact, cause);
}

typedef struct {
    Lanes dice, shots, ones;
    Set others_hit;
} Volley;

// A volley that is spread keeps one shot for its first target, and has one for each other while
// they last.
RARE Volley shoot_at_others(Night *night, Mask when, Volley volley) {
    Set others = only(when, night->other_targets);
    Lanes rep = rep_of(night, night->man);
    update(when, night->other_targets, 0);
    for (int least = TABLE(ranged_combat.second_target);
         any(when &= some(others) & over(volley.shots, 1));
         least = TABLE(ranged_combat.third_target)) {
        Set wolf = only(when, first_of(others));
        Lanes die = roll_die(&night->trials.dice, when),
              score = higher_of(score_to_hit(night, night->man, wolf), least);
        volley.others_hit |= only(at_least(die + rep, score), wolf);
        TELL(when, "    %s spares a shot for %s: %s + Rep %d, needing %d: %s.", WHO(night->man),
             WOLF(wolf), rolled(), rep, score, volley.others_hit & wolf ? "a hit" : "a miss");
        volley.ones += only(when & is(die, 1), 1);
        volley.dice -= only(when, 1);
        volley.shots -= only(when, 1);
        others &= ~wolf;
    }
    return volley;
}

// Enough 1s empty the gun, but those shots still count. The handfuls are to hit, for damage, and
// for the werewolf's test.
INLINE void shoot(Night *night, const Handful hands[3], Mask here) {
    const Squad *squad = &night->model->squad;
    Set man = night->man, wolf = night->wolf;
    Gun gun = gun_of(night, man, ~is(night->after_shot, SQUAD_GO));
    Lanes rep = rep_of(night, man);
    Mask fires = here;
    if (goes_outdoors(night))
        fires &= some(in_range(night, man, wolf, GUN_NUMBER(gun, range)));
    TELL(here & ~fires, "    %s is out of range.", WOLF(wolf));
    if (night->model->rulings.keeps_in_hand)
        free_hands_for(night, only(fires & is(night->after_shot, SQUAD_GO), man), gun);
    Volley volley = {only(fires, GUN_NUMBER(gun, dice)), GUN_NUMBER(gun, shots)};
    if (night->model->plan.spreads_fire)
        volley = shoot_at_others(night, fires, volley);

    Lanes score = score_to_hit(night, man, wolf), hits = {0};
    Roll roll = {&night->trials.dice, hands[0], volley.dice, squad->most_gun_dice};
    FOR_EACH_DIE (i, roll) {
        Mask rolls = over(roll.left, i);
        Lanes die = next_die(&roll.handful, rolls);
        update(rolls & at_least(die, score - rep), hits, hits + 1);
        update(rolls & is(die, 1), volley.ones, volley.ones + 1);
    }
    hits = lower_of(hits, volley.shots);
    Set emptied = only(at_least(volley.ones, TABLE(ranged_combat.ones_to_empty)), man);
    empty_gun(night, emptied, gun);
    if (has_guns_to_find(night))
        night->used |= only(fires, gun.found);
    TELL(fires, "    %s %s the %s at %s%s: %s + Rep %d, needing %d: %d hit%s.%s", WHO(man),
         night->snap_fire ? "snap fires" : "fires",
         gun.found ? ITEM(gun.found) : night->model->names.guns[gun.own], WOLF(wolf),
         wolf & night->at_opening       ? " (in cover)"
         : wolf & night->wolves_stunned ? " (prone)"
                                        : "",
         rolled(), rep, score, hits, hits == 1 ? "" : "s", emptied ? " Out of ammunition." : "");

    Lanes impact = GUN_NUMBER(gun, impact);
    if (any(over(hits, 0)))
        roll_damage(night, hands + 1, over(hits, 0), wolf, hits, impact, BY_GUNFIRE);
    for (Set hit = volley.others_hit; night->model->plan.spreads_fire && any(some(hit));
         hit &= hit - 1)
        hit_once(night, first_of(hit), impact, BY_GUNFIRE);
}
