// The Ranged Combat Damage table, and the hits that effects deal.
#pragma once

#include "games/night/rules/casualties.h"

INLINE Lanes read_damage(const Night *night, Mask when, Set wolf, Lanes score, Lanes impact) {
    Lanes harm = choose(at_most(score, TABLE(damage.out_of_fight_on)), WOLF_OUT_OF_FIGHT,
                        choose(at_most(score, impact), WOLF_RETIRES, KNOCKED_DOWN));
    TELL(when, "    Damage to %s %s against Impact %d%s: %s.", WOLF(wolf), rolled(),
         (int16_t)impact, effects_noted(),
         harm == KNOCKED_DOWN   ? "knocked down"
         : harm == WOLF_RETIRES ? "it retires"
                                : "out of the fight");
    (void)wolf;
    return harm;
}

// The `damage` moment, for a die that is rolled already. Returns the wound.
INLINE Lanes damage_with_effects(const Moment *moment, Lanes die, Lanes impact) {
    Night *night = moment->situation.night;
    Mask when = some(moment->self.figures);
    Set wolf = moment->other.figures;
    Numbers numbers = open_in_full(moment);
    FOR_EACH_EFFECT_AT (effect, moment)
        impact = add_own_number(impact, moment, effect, own_verbs(moment, effect)->impact);
    Lanes count = only(when, dice_to_roll(numbers.dice + 1));
    for (int i = 1; any(over(count, i)); i++)
        update(over(count, i), die, lower_of(die, roll_die(&night->trials.dice, over(count, i))));
    Lanes harm = read_damage(night, when, wolf, higher_of(die + numbers.score, 1), impact);
    FOR_EACH_EFFECT_AT (effect, moment) {
        Mask rerolls = use_reroll(moment, effect, is(harm, KNOCKED_DOWN), over(harm, KNOCKED_DOWN));
        if (!any(rerolls))
            continue;
        NOTE_EFFECT(rerolls, moment, effect);
        die = roll_die(&night->trials.dice, rerolls);
        update(rerolls, harm,
               read_damage(night, rerolls, wolf, higher_of(die + numbers.score, 1), impact));
    }
    Lanes wound = change_wound(moment, wound_of_wolf(harm));
    close_moment(moment);
    return wound;
}

// Each die has the shooter's `damage` moment and then the victim's `wounded`, and the worst wound
// counts. Returns how many dice wounded it at all.
RARE Lanes roll_damage_with_effects(Night *night, const Handful hands[2], Set wolf, Lanes hits,
                                    Lanes impact, Attack cause) {
    Handful dice = hands[0];
    Lanes worst = {0}, wounds = {0};
    START_MERGING();
    for (int i = 0; any(over(hits, i)); i++) {
        Mask rolls = over(hits, i);
        Lanes die = i ? die_in_turn(&night->trials.dice, &dice, i, rolls) : next_die(&dice, rolls),
              wound;
        if (cause != NO_ATTACK && plays_effects(night, SQUAD, AT_DAMAGE)) {
            Moment damage =
                moment_of(night, cause, AT_DAMAGE, rolls, squaddie(night->man), werewolf(wolf));
            wound = damage_with_effects(&damage, die, impact);
        } else {
            wound = wound_of_wolf(read_damage(night, rolls, wolf, die, impact));
        }
        if (plays_effects(night, PACK, AT_WOUNDED))
            wound = take_wound(moment_of(night, cause, AT_WOUNDED, rolls & some(wound),
                                         werewolf(wolf), attacker(night, cause)),
                               wound);
        worst = higher_of(worst, only(rolls, wound));
        wounds += only(rolls & some(wound), 1);
        MERGE(i, worst, wounds);
    }
    wound_wolf(night, hands[1], over(hits, 0), wolf, worst, cause);
    return wounds;
}

// Under the ruling that every hit counts, a werewolf that is only knocked down, and stays on the
// board, is knocked down again by each further hit.
RARE void take_further_hits(Night *night, Mask when, Set wolf, Lanes hits, Attack cause) {
    for (int hit = 1; any(when &= over(hits, hit) & has(wolves_on_board(night), wolf)); hit++)
        harm_wolf(night, shake(&night->trials.dice, when), when, wolf, LANES(KNOCKED_DOWN), cause);
}

// A die for each hit, of which the lowest counts. The handfuls are for those, and for its test.
INLINE void roll_damage(Night *night, const Handful hands[2], Mask when, Set wolf, Lanes hits,
                        Lanes impact, Attack cause) {
    if (plays_effects(night, SQUAD, AT_DAMAGE) || plays_effects(night, PACK, AT_WOUNDED)) {
        const Handful copies[2] = {hands[0],
                                   hands[1]}; // so that the usual way keeps them in registers
        hits = roll_damage_with_effects(night, copies, wolf, only(when, hits), impact, cause);
    } else {
        int most_hits =
            plays_effects(night, SQUAD, AT_SHOOTING) ? MAX_DICE : night->model->squad.most_shots;
        Roll roll = {&night->trials.dice, hands[0], only(when, hits), most_hits};
        Lanes lowest = LANES(6);
        START_MERGING();
        FOR_EACH_DIE (i, roll) {
            Mask rolls = over(roll.left, i);
            update(rolls, lowest, lower_of(lowest, next_die(&roll.handful, rolls)));
            MERGE(roll.bound - i, lowest);
        }
        harm_wolf(night, hands[1], when, wolf, read_damage(night, when, wolf, lowest, impact),
                  cause);
    }
    if (night->model->rulings.every_hit_counts)
        take_further_hits(night, when, wolf, hits, cause);
}

RARE void hit_once(Night *night, Set wolf, Lanes impact, Attack cause) {
    Handful hands[2];
    shake_several(&night->trials.dice, some(wolf), hands, 2);
    roll_damage(night, hands, some(wolf), wolf, LANES(1), impact, cause);
}

RARE void deal_waiting_hits(Night *night, Mask when) {
    EffectState *state = &night->effects;
    Lanes impact = LANES(TABLE(damage.hit_impact));
    for (int i = 0; any(when & over(state->hit_count, i)); i++) {
        const Hit *hit = &state->hits[i];
        Set victim = only(when & over(state->hit_count, i), hit->victim);
        Mask on_the_pack = is(hit->victim_group, PACK);
        hit_once(night, only(on_the_pack, victim & wolves_on_board(night)), impact, BY_EFFECT);
        burn_squaddies(night, only(~on_the_pack, victim & in_play(night)), impact, HIT_BY_EFFECT);
    }
    update(when, state->hit_count, 0);
    update(when, night->watching, night->watching & night->ready);
}

// Deals the hits that effects have called for, once the action that led to them is over. Returns
// where there were any.
INLINE Mask deal_hits(Night *night, Mask when) {
    if (!seldom(night->model->effects.has_hits))
        return NO_LANES;
    when &= over(night->effects.hit_count, 0);
    if (any(when))
        deal_waiting_hits(night, when);
    return when;
}
