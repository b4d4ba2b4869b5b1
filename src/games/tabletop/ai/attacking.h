// Whom a figure chooses to shoot at or to charge, and with what.
#pragma once

#include "games/tabletop/ai/estimates.h"

// Aims at a target, or between it and a neighbour, for the most enemies. A friend under the circle
// counts double against. Nobody tries from beyond twice the range, or where it would catch itself.
RULE Shot aim_blast(const State *game, int firer, const Weapon *weapon, Bits visible) {
    Bits enemies = enemies_of(game, firer);
    Shot best = {0};
    int most = 0;
    FOR_EACH_BIT (target, visible)
        FOR_EACH_BIT (other, visible) {
            Shot shot = blast_between(game, firer, weapon, target, other);
            int worth = shot.rep *
                        (count_of(shot.targets & enemies) - 2 * count_of(shot.targets & ~enemies));
            if (worth > most && !(shot.targets & bit(firer)) &&
                is_within(place_of(game, firer), shot.point, 2 * weapon->range - BASE)) {
                most = worth;
                best = shot;
            }
        }
    return best;
}

// A target as the firer finds it.
typedef struct {
    int figure;
    bool is_far, has_cover;
    int answer; // what its return fire would cost
} Target;

RULE Target target_of(const State *game, int firer, const Weapon *gun, int figure) {
    const int *weights = weights_of(game, firer);
    const Weapon *theirs = main_weapon(game, figure);
    Point from = place_of(game, firer), to = place_of(game, figure);
    Target target = {figure, !is_within(from, to, gun->range), has_cover_from(game, figure, firer)};
    if (game->fight.standing & bit(figure)) {
        int hits = odds_of(game, figure, firer, !is_within(from, to, theirs->range),
                           has_cover_from(game, firer, figure))
                       ->first;
        int loss = hits * worth_of_hit(game, weights, figure, firer, theirs->targets) / SURE;
        bool may_duck = adapts(game, firer) && game->fight.has_returned_fire & bit(figure);
        target.answer = loss * weights[may_duck ? W_SECOND_RETURN : W_RETURN_FIRE] / SURE;
    }
    return target;
}

INLINE int expected_of(const State *game, int firer, Target target, int chance, int dice) {
    return chance * worth_of_hit(game, weights_of(game, firer), firer, target.figure, dice) -
           (SURE - chance) * target.answer;
}

// Takes the first target that promises most, and then spreads its shots for as long as that pays.
// One test covers them all, so a far target is added only if the first is far too.
RULE Shot aim_gun(const State *game, int firer, Bits visible, int *worth) {
    const Weapon *gun = &game->model->kits[firer].weapon;
    Target targets[MAX_FIGURES], first = {0};
    Odds odds = {0};
    int best = INT32_MIN;
    FOR_EACH_BIT (figure, visible) {
        Target target = targets[figure] = target_of(game, firer, gun, figure);
        Odds its = *odds_of(game, firer, figure, target.is_far, target.has_cover);
        int expected = expected_of(game, firer, target, its.first, gun->targets);
        if (expected > best && rep_for_shot(game, firer, gun, place_of(game, figure)) > 0) {
            best = expected;
            first = target;
            odds = its;
        }
    }
    if (best == INT32_MIN)
        return (Shot){0};
    Bits chosen = bit(first.figure);
    for (int dice = gun->targets; dice > 1; dice--) {
        int loss = expected_of(game, firer, first, odds.first, dice) -
                   expected_of(game, firer, first, odds.first, dice - 1);
        int gain = loss, next = NOWHERE;
        FOR_EACH_BIT (figure, visible & ~chosen) {
            int expected = expected_of(game, firer, targets[figure], odds.all, 1);
            if (targets[figure].is_far <= first.is_far && expected > gain) {
                gain = expected;
                next = figure;
            }
        }
        if (next == NOWHERE)
            break;
        chosen |= bit(next);
        best += gain - loss;
    }
    *worth = best / SURE;
    return volley_at(game, firer, first.figure, chosen);
}

// A side that is shot at tests Will to Fight. `adaptive` minds that return fire is a shot too.
RULE int worth_of_tests(const State *game, int firer, const Shot *shot) {
    int side = side_of(game, firer);
    int chance = game->now.attacked & enemies_of(game, firer) ? 0 : SURE;
    if (adapts(game, firer) && !(game->now.attacked & game->fight.side[side])) {
        Target first = target_of(game, firer, shot->weapon, shot->first);
        if (first.answer)
            chance -=
                SURE - odds_of(game, firer, shot->first, first.is_far, first.has_cover)->first;
    }
    return weights_of(game, firer)[W_WILL_TO_FIGHT] * chance / SURE;
}

// A shot that would draw worse return fire is not taken, until patience runs out.
INLINE bool is_worth_firing(const State *game, int firer, const Shot *shot, int worth) {
    return game->now.step == RETURN_FIRE || !wariness_of(game, firer) ||
           worth + worth_of_tests(game, firer, shot) >= 0;
}

RULE int worth_of_blast(const State *game, int firer, const Shot *shot) {
    Target first = target_of(game, firer, shot->weapon, shot->first);
    int hits = odds_of(game, firer, shot->first, first.is_far, first.has_cover)->first, harm = 0;
    FOR_EACH_BIT (figure, shot->targets)
        harm += worth_of_hit(game, weights_of(game, firer), firer, figure, 1) *
                (enemies_of(game, firer) & bit(figure) ? 1 : -2);
    return (hits * harm - (SURE - hits) * first.answer) / SURE;
}

// `adaptive` throws a grenade that it carries if that is worth more than its gun. The others do if
// it is no harder, and catches more.
RULE bool prefers_to_throw(const State *game, int firer, const Shot *thrown, const Shot *shot,
                           int worth) {
    if (adapts(game, firer) && has_gun(game, firer) && thrown->weapon && shot->weapon)
        return worth_of_blast(game, firer, thrown) > clamped(worth, 0, INT16_MAX);
    return thrown->rep >= shot->rep && count_of(thrown->targets) > count_of(shot->targets);
}

RULE Action choose_shot(const State *game, int firer) {
    const Kit *kit = &game->model->kits[firer];
    Bits visible = targets_for(game, firer);
    if (!visible)
        return (Action){HOLD_FIRE, firer};
    int worth = 0;
    Shot shot = has_gun(game, firer) ? aim_gun(game, firer, visible, &worth)
                : kit->weapon.blast  ? aim_blast(game, firer, &kit->weapon, visible)
                                     : (Shot){0};
    Shot thrown =
        game->grenades[firer] ? aim_blast(game, firer, &kit->grenade, visible) : (Shot){0};
    if (prefers_to_throw(game, firer, &thrown, &shot, worth))
        return (Action){FIRE, firer, .shot = thrown};
    return (Action){shot.weapon && is_worth_firing(game, firer, &shot, worth) ? FIRE : HOLD_FIRE,
                    firer, .shot = shot};
}

// The nearest enemy that it might reach, a standing one if there is any, or NOWHERE.
RULE int charge_target(const State *game, int figure) {
    if (!wants_melee(game, figure))
        return NOWHERE;
    Bits near = within_a_charge(game, figure, tactic_of(game, figure) == HOLD ? 0 : 2);
    return nearest_to(game, place_of(game, figure), preferring(near, game->fight.standing));
}

// One with a gun that cannot get there shoots instead. A holder risks no Fast Move.
RULE Action choose_attack(const State *game, int figure) {
    int target = charge_target(game, figure);
    Path path;
    if (target != NOWHERE && may_charge(game, figure, target) &&
        (tactic_of(game, figure) != HOLD || walks_to_contact(game, figure, target, &path)))
        return (Action){CHARGE_AT, figure, .target = target};
    return choose_shot(game, figure);
}
