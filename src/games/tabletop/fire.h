// Shooting on a table: whom a figure can hit and at what Rep. The dice are the encounter's.
#pragma once

#include "games/encounter/rules/shooting.h"
#include "games/tabletop/moves.h"
#include "games/tabletop/odds.h"

// A volley or a grenade, ready to roll. No weapon means that the figure cannot fire.
typedef struct {
    const Weapon *weapon;
    int first;    // target
    Bits targets; // all that it is aimed at, or that are under its circle
    Point point;  // where it is aimed
    int rep;
    int worth; // what its firer expects of it
} Shot;

INLINE int rep_for_shot(const State *game, int firer, const Weapon *weapon, Point point) {
    bool in_range = is_within(place_of(game, firer), point, weapon->range);
    return rep_at(game, firer) - (in_range ? 0 : game->model->beyond_range);
}

// Any part of a base counts. A blast stays on its level, and on its side of a wall.
RULE Bits under_circle(const State *game, const Weapon *weapon, Point point, int target) {
    const Spots *at = &game->scene.figures;
    Bits caught = 0;
    FOR_EACH_BIT (figure, on_board(&game->fight))
        if (is_within(place_of(game, figure), point, (weapon->blast + BASE) / 2) &&
            at->level[figure] == at->level[target] && at->building[figure] == at->building[target])
            caught |= bit(figure);
    return caught;
}

// Aims at a target, or between it and a neighbour, for the most enemies. A friend under the circle
// counts double against. Nobody tries from beyond twice the range, or where it would catch itself.
RULE Shot aim_blast(const State *game, int firer, const Weapon *weapon, Bits visible) {
    Bits enemies = enemies_of(game, firer);
    Shot best = {0};
    int most = 0;
    FOR_EACH_BIT (target, visible)
        FOR_EACH_BIT (other, visible) {
            Point a = place_of(game, target), b = place_of(game, other);
            Point point = {a.x + (b.x - a.x) / 2, a.y + (b.y - a.y) / 2};
            if (!is_within(a, b, weapon->blast + BASE) ||
                !is_within(place_of(game, firer), point, 2 * weapon->range - BASE))
                continue;
            Bits caught = under_circle(game, weapon, point, target);
            int rep = rep_for_shot(game, firer, weapon, point);
            int worth = rep * (__builtin_popcount(caught & enemies) -
                               2 * __builtin_popcount(caught & ~enemies));
            if (rep > 0 && worth > most && caught & bit(target) && !(caught & bit(firer))) {
                most = worth;
                best = (Shot){weapon, target, caught, point, rep};
            }
        }
    return best;
}

// A target as the firer finds it.
typedef struct {
    int figure;
    bool is_far, has_cover;
    int answer; // what its return fire would cost
} Mark;

RULE Mark mark_of(const State *game, int firer, const Weapon *gun, int target, Bits covered) {
    Point from = place_of(game, firer), to = place_of(game, target);
    Mark mark = {target, !is_within(from, to, gun->range), covered & bit(target)};
    const Weapon *theirs = main_weapon(game, target);
    if (game->fight.standing & bit(target)) {
        Odds odds = odds_of(game, target, !is_within(from, to, theirs->range));
        mark.answer = odds.hits[has_cover_from(game, firer, target)] *
                      worth_of_hit(game, firer, theirs->targets) / SURE * FOR_ANSWER / SURE;
    }
    return mark;
}

INLINE int expected_of(const State *game, Mark mark, int chance, int dice) {
    return chance * worth_of_hit(game, mark.figure, dice) - (SURE - chance) * mark.answer;
}

// Takes the first target that promises most, and then spreads its shots for as long as that pays.
// One test covers them all, so a far target is added only if the first is far too.
RULE Shot aim_gun(State *game, int firer, const Weapon *gun, Bits visible, Bits covered) {
    Odds odds[] = {odds_of(game, firer, false), odds_of(game, firer, true)};
    Mark marks[MAX_FIGURES], first = {0};
    int best = INT32_MIN;
    FOR_EACH_BIT (target, visible) {
        Mark mark = marks[target] = mark_of(game, firer, gun, target, covered);
        int expected =
            expected_of(game, mark, odds[mark.is_far].hits[mark.has_cover], gun->targets);
        if (odds[mark.is_far].hits[1] && expected > best) {
            best = expected;
            first = mark;
        }
    }
    if (best == INT32_MIN)
        return (Shot){0};
    Point point = place_of(game, first.figure);
    Shot shot = {gun, first.figure, bit(first.figure), point,
                 rep_for_shot(game, firer, gun, point)};
    const int *hits = odds[first.is_far].hits;
    for (int dice = gun->targets; dice > 1; dice--) {
        int loss = expected_of(game, first, hits[first.has_cover], dice) -
                   expected_of(game, first, hits[first.has_cover], dice - 1);
        int gain = loss, next = NOWHERE;
        FOR_EACH_BIT (target, visible & ~shot.targets)
            if (marks[target].is_far <= first.is_far &&
                expected_of(game, marks[target], hits[1], 1) > gain) {
                gain = expected_of(game, marks[target], hits[1], 1);
                next = target;
            }
        if (next == NOWHERE)
            break;
        shot.targets |= bit(next);
        best += gain - loss;
    }
    shot.worth = best / SURE;
    return shot;
}

// Any number of any targets.
RULE Shot aim_at_random(State *game, int firer, const Weapon *gun, Bits visible) {
    int first = any_one_of(game, visible);
    Shot shot = {gun, first, bit(first), place_of(game, first),
                 rep_for_shot(game, firer, gun, place_of(game, first))};
    for (int more = whim(game, gun->targets); more > 0 && visible & ~shot.targets; more--) {
        int next = any_one_of(game, visible & ~shot.targets);
        shot.targets |= bit(next);
        shot.rep = clamped(rep_for_shot(game, firer, gun, place_of(game, next)), 0, shot.rep);
    }
    return shot.rep > 0 ? shot : (Shot){0};
}

// Aims at those of `wanted` that the figure can see. It throws a grenade that it carries if that
// is no harder than its gun, and catches more.
RULE Shot take_aim(State *game, int firer, Bits wanted) {
    const Kit *kit = &game->model->kits[firer];
    View view = view_of(game, firer);
    Bits visible = view.seen & wanted & ~game->hidden;
    game->fight.in_cover = view.covered;
    if (!visible || !(game->fight.standing & bit(firer)))
        return (Shot){0};
    Shot shot = kit->weapon.blast      ? aim_blast(game, firer, &kit->weapon, visible)
                : !kit->weapon.targets ? (Shot){0}
                : tactic_of(game, firer) == AT_RANDOM
                    ? aim_at_random(game, firer, &kit->weapon, visible)
                    : aim_gun(game, firer, &kit->weapon, visible, view.covered);
    Shot thrown =
        game->grenades[firer] ? aim_blast(game, firer, &kit->grenade, visible) : (Shot){0};
    bool throws = thrown.weapon && thrown.rep >= shot.rep &&
                  __builtin_popcount(thrown.targets) > __builtin_popcount(shot.targets);
    return throws ? thrown : shot;
}

// A die for each target hit, and for each shot left over another on the first.
RULE void add_damage(State *game, int firer, const Shot *shot, Bits hit, Damage *damage) {
    int less = game->model->kits[firer].non_lethal ? game->model->non_lethal : 0;
    int spare = shot->weapon->blast ? 0 : shot->weapon->targets - __builtin_popcount(shot->targets);
    TELL(whenever(less && hit), "    Non-lethal: %d less on each die.", less);
    FOR_EACH_BIT (target, hit)
        for (int i = 0; i <= ((int)target == shot->first ? spare : 0); i++)
            add_damage_die(&game->fight, damage, bit(target), clamped(roll(game) - less, 0, 6));
}

#ifdef LANES_TELLER
static inline void tell_shot(const State *game, int firer, const Shot *shot, const char *verb,
                             int range) {
    Bits others = shot->targets & ~bit(shot->first);
    story_tell("  %s %s %s%s%s%s with %s%s, at %g\"%s.", name_of(game, firer), verb,
               name_of(game, shot->first),
               game->fight.in_cover & bit(shot->first) ? " (in cover)" : "",
               !others               ? ""
               : shot->weapon->blast ? ", catching "
                                     : ", then ",
               who(&game->fight, others),
               game->model->kits[firer].dual_wield && !shot->weapon->blast ? "two of " : "",
               shot->weapon->name, inches(range),
               shot->rep < rep_at(game, firer) ? ", beyond effective range" : "");
}

static inline void sketch_shot(const State *game, int firer, const Shot *shot, Bits hit) {
    FOR_EACH_BIT (target, shot->weapon->blast ? 0 : shot->targets)
        sketch_attack(place_of(game, firer), place_of(game, target), hit & bit(target));
    if (shot->weapon->blast)
        sketch_attack(place_of(game, firer), shot->point, hit);
    if (shot->weapon->blast && hit)
        sketch_blast(shot->point, shot->weapon->blast / 2);
}
#define TELL_SHOT tell_shot
#else
#define TELL_SHOT(game, firer, shot, verb, range) ((void)(verb))
#endif

// Rolls a shot, with both hands if the figure has two guns. Returns those who will return fire.
RULE Bits fire(State *game, int firer, const Shot *shot, const char *verb, Mask charged) {
    Fight *fight = &game->fight;
    const Kit *kit = &game->model->kits[firer];
    const Weapon *weapon = shot->weapon;
    Before before = as_it_stands(game);
    int range = clamped(distance_between(place_of(game, firer), shot->point) - BASE, 0, 2 * TABLE);
    TELL_SHOT(game, firer, shot, verb, range);
    face(game, firer, shot->point);
    game->grenades[firer] -= weapon == &kit->grenade;
    game->attacked |= shot->targets & enemies_of(game, firer);
    game->quiet_turns = 0;
    if (game->opening_range == NOWHERE)
        game->opening_range = (range + INCH - 1) / INCH;

    Damage damage = {0};
    Bits aimed = weapon->blast ? bit(shot->first) : shot->targets;
    Lanes best = 0;
    for (int hand = 0; hand <= (kit->dual_wield && !weapon->blast); hand++) {
        int rep = clamped(shot->rep - hand * game->model->off_hand, 0, 6);
        Lanes passed = take_shooting_test(fight, shake(&fight->trials.dice, ALL_LANES), ALL_LANES,
                                          bit(firer), rep);
        Bits hit =
            targets_hit(fight, bit(firer), (Aim){bit(shot->first), aimed, 0}, passed, charged);
        add_damage(game, firer, shot, weapon->blast && hit ? shot->targets : hit, &damage);
        best = higher_of(best, passed);
    }
    suffer_damage(fight, &damage);
    SKETCH(sketch_shot(game, firer, shot, damage.hit));

    Bits missed = aimed & ~damage.hit & fight->standing;
    TELL(charged & some(missed), "    Missed: %s.", who(fight, missed));
    Bits answering = any(charged) ? 0 : react_to_miss(fight, missed, best);
    settle(game, before, firer);
    return answering;
}

// Return fire goes back and forth until somebody is hit or ducks. A figure that has no shot, for
// the range or for not seeing who fired, ducks.
RULE void exchange_fire(State *game, int firer, int mark) {
    Fight *fight = &game->fight;
    while (fight->standing & bit(firer) && fight->standing & bit(mark)) {
        Shot shot = take_aim(game, firer, bit(mark));
        if (!shot.weapon) {
            Before before = as_it_stands(game);
            SAY("    %s has no shot. Duck Back.", name_of(game, firer));
            duck_back(fight, bit(firer));
            settle(game, before, mark);
            return;
        }
        fight->has_returned_fire |= bit(firer);
        if (!fire(game, firer, &shot, "returns fire at", NO_LANES))
            return;
        int next = mark;
        mark = firer;
        firer = next;
    }
}

// A shot that would draw worse return fire is not taken. At random, holding fire is as likely as
// any one target.
RULE bool holds_fire(State *game, int shooter, const Shot *shot) {
    Bits enemies = enemies_of(game, shooter);
    if (tactic_of(game, shooter) == AT_RANDOM)
        return !whim(game, 1 + __builtin_popcount(seen_by(game, bit(shooter), enemies)));
    return shot->worth + (game->attacked & enemies ? 0 : FOR_WILL) < 0 &&
           game->quiet_turns < PATIENCE;
}

RULE void shoot(State *game, int shooter) {
    Shot shot = take_aim(game, shooter, enemies_of(game, shooter));
    if (!shot.weapon)
        return;
    if (holds_fire(game, shooter, &shot)) {
        SAY("  %s holds its fire.", name_of(game, shooter));
        return;
    }
    Bits answering = fire(game, shooter, &shot, "shoots at", NO_LANES);
    FOR_EACH_BIT (target, answering & bit(shot.first))
        exchange_fire(game, target, shooter);
    FOR_EACH_BIT (target, answering & ~bit(shot.first))
        exchange_fire(game, target, shooter);
}
