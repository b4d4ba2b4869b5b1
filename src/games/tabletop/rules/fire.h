// Shooting on a table: whom a figure can hit and at what Rep. The dice are the encounter's.
#pragma once

#include "games/encounter/rules/shooting.h"
#include "games/tabletop/rules/forced_moves.h"
#include "lanes/merging.h"

// A volley or a grenade, ready to roll. No weapon means that the figure cannot fire.
typedef struct {
    const Weapon *weapon;
    int first;    // target
    Bits targets; // all that it is aimed at, or that are under its circle
    Point point;  // where it is aimed
    int rep;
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

// A grenade aimed halfway between two figures in sight, which may be the same one.
RULE Shot blast_between(const State *game, int firer, const Weapon *weapon, int target, int other) {
    Point a = place_of(game, target), b = place_of(game, other);
    Point point = {a.x + (b.x - a.x) / 2, a.y + (b.y - a.y) / 2};
    if (!is_within(a, b, weapon->blast + BASE))
        return (Shot){0};
    Shot shot = {weapon, target, under_circle(game, weapon, point, target), point,
                 rep_for_shot(game, firer, weapon, point)};
    return shot.rep > 0 && shot.targets & bit(target) ? shot : (Shot){0};
}

// A volley at figures in sight, no more of them than the gun's Targets. One test covers them all.
RULE Shot volley_at(const State *game, int firer, int first, Bits others) {
    const Weapon *gun = &game->model->kits[firer].weapon;
    Shot shot = {gun, first, bit(first) | others, place_of(game, first), rep_at(game, firer)};
    FOR_EACH_BIT (target, shot.targets)
        shot.rep = clamped(rep_for_shot(game, firer, gun, place_of(game, target)), 0, shot.rep);
    return shot.rep > 0 ? shot : (Shot){0};
}

INLINE bool has_gun(const State *game, int figure) {
    const Weapon *weapon = &game->model->kits[figure].weapon;
    return weapon->targets && !weapon->blast;
}

// Whom the figure may fire at now.
RULE Bits targets_for(const State *game, int firer) {
    return seen_by(game, bit(firer),
                   game->now.step == RETURN_FIRE ? game->now.mark : enemies_of(game, firer));
}

INLINE int damage_modifier(const State *game, int firer) {
    return game->model->kits[firer].non_lethal ? -game->model->non_lethal : 0;
}

// A figure with two guns takes a Shooting test for each hand.
INLINE int tests_with(const Kit *kit, const Weapon *weapon) {
    return kit->dual_wield && !weapon->blast ? 2 : 1;
}

INLINE int rep_of_hand(const State *game, int rep, int hand) {
    return clamped(rep - hand * game->model->off_hand, 0, rep);
}

// A die for each target hit, and for each shot left over another on the first.
RULE void add_damage(State *game, Situation situation, const Shot *shot, Bits hit, Harm *harm) {
    int modifier = damage_modifier(game, first_in(situation.attacker));
    int spare = shot->weapon->blast ? 0 : shot->weapon->targets - __builtin_popcount(shot->targets);
    START_MERGING();
    FOR_EACH_BIT (target, hit)
        for (int i = 0; i <= ((int)target == shot->first ? spare : 0); i++) {
            add_damage_die(situation, harm, bit(target), roll(game), modifier);
            MERGE((int)target, i, (int)harm->dead, (int)harm->out, (int)harm->hurt);
        }
}

#ifdef LANES_TELLER
static inline void tell_shot(const State *game, int firer, const Shot *shot, const char *verb,
                             int range) {
    Bits others = shot->targets & ~bit(shot->first);
    story_tell("  %s %s %s%s%s%s with %s%s, at %g\"%s%s.", name_of(game, firer), verb,
               name_of(game, shot->first),
               game->fight.in_cover & bit(shot->first) ? " (in cover)" : "",
               !others               ? ""
               : shot->weapon->blast ? ", catching "
                                     : ", then ",
               who(&game->fight, others),
               game->model->kits[firer].dual_wield && !shot->weapon->blast ? "two of " : "",
               shot->weapon->name, inches(range),
               shot->rep < rep_at(game, firer) ? ", beyond effective range" : "",
               game->model->kits[firer].non_lethal ? ", non-lethal" : "");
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

// The attributes of the weapon that a figure takes up replace those of the one that it puts down.
INLINE void swap_weapons(State *game, int figure, const Weapon *from, const Weapon *to) {
    FOR_EACH_ATTRIBUTE (attribute, from->attributes ^ to->attributes)
        game->fight.guns_with[attribute] ^= bit(figure);
    game->in_use = to;
}

INLINE void find_cover(State *game, int firer, const Shot *shot) {
    FOR_EACH_BIT (target, shot->targets)
        game->fight.in_cover |= has_cover_from(game, target, firer) ? bit(target) : 0;
}

// The dice of a shot, with both hands if the figure has two guns. Returns those who will return
// fire.
RULE Bits roll_shot(State *game, int firer, const Shot *shot, Mask charged) {
    Fight *fight = &game->fight;
    const Kit *kit = &game->model->kits[firer];
    const Weapon *weapon = shot->weapon;
    Situation situation = {bit(firer), fight, any(charged) ? SHOT_AT_CHARGER : SHOT};
    Aim aim = {bit(shot->first), weapon->blast ? bit(shot->first) : shot->targets};
    Harm harm = {0};
    Bits hit = 0;
    Lanes best = 0;
    swap_weapons(game, firer, &kit->weapon, weapon);
    START_MERGING();
    for (int hand = 0; hand < tests_with(kit, weapon); hand++) {
        Volley volley = take_shooting_test(situation, shake(&fight->trials.dice, ALL_LANES),
                                           ALL_LANES, aim, rep_of_hand(game, shot->rep, hand));
        Bits struck = weapon->blast && volley.hit ? shot->targets : volley.hit;
        hit |= struck;
        best = higher_of(best, volley.passed);
        MERGE(hand, best, (int)hit, (int)struck, (int)harm.dead, (int)harm.out, (int)harm.hurt);
        add_damage(game, situation, shot, struck, &harm);
    }
    suffer_damage(situation, bit(firer), harm);
    swap_weapons(game, firer, weapon, &kit->weapon);
    deal_hits(fight);
    SKETCH(sketch_shot(game, firer, shot, hit));

    Bits missed = aim.fresh & ~hit & fight->standing;
    TELL(charged & some(missed), "    Missed: %s.", who(fight, missed));
    return any(charged) ? 0 : react_to_miss(fight, missed, best);
}

// A shot, and what follows from it on the table. A charger has no cover. Returns those who will
// return fire.
RULE Bits fire(State *game, int firer, const Shot *shot, const char *verb, Mask charged) {
    Snapshot before = snapshot_of(game);
    int range = clamped(distance_between(place_of(game, firer), shot->point) - BASE, 0, 2 * TABLE);
    game->fight.in_cover = 0;
    if (!any(charged))
        find_cover(game, firer, shot);
    TELL_SHOT(game, firer, shot, verb, range);
    face(game, firer, shot->point);
    game->grenades[firer] -= shot->weapon == &game->model->kits[firer].grenade;
    game->now.attacked |= shot->targets & enemies_of(game, firer);
    break_the_quiet(game);
    if (game->opening_range == NOWHERE)
        game->opening_range = (range + INCH - 1) / INCH;
    Bits answering = roll_shot(game, firer, shot, charged);
    carry_out_results(game, before, firer);
    return answering;
}

// Each target that is missed and does not duck will return fire, the first target first.
RULE void shoot(State *game, int shooter, const Shot *shot) {
    Position *now = &game->now;
    now->to_answer = fire(game, shooter, shot, "shoots at", NO_LANES);
    now->shooter = shooter;
    now->first_target = bit(shot->first);
    now->firer = 0;
    game->fight.rounds = 0;
}

// Return fire goes back and forth until somebody is hit or ducks. A figure that has no shot, for
// the range or for not seeing who fired, ducks.
RULE void return_fire(State *game, const Shot *shot) {
    Position *now = &game->now;
    Bits firer = now->firer, mark = now->mark;
    now->firer = 0;
    if (!shot->weapon) {
        Snapshot before = snapshot_of(game);
        SAY("    %s has no shot. Duck Back.", who(&game->fight, firer));
        duck_back(&game->fight, firer);
        carry_out_results(game, before, first_in(mark));
        return;
    }
    game->fight.has_returned_fire |= firer;
    now->firer = fire(game, first_in(firer), shot, "returns fire at", NO_LANES);
    now->mark = firer;
    if (++game->fight.rounds >= MAX_ROUNDS)
        now->firer = 0;
}

// One exchange runs to its end before the next missed target answers.
RULE void next_return_fire(State *game) {
    Position *now = &game->now;
    Bits standing = game->fight.standing;
    if (!(now->firer & standing) || !(now->mark & standing)) {
        now->mark = bit(now->shooter);
        now->to_answer &= now->mark & standing ? standing : 0;
        now->firer = first_of(preferring(now->to_answer, now->first_target));
        now->to_answer &= ~now->firer;
    }
    ask(game, now->firer ? RETURN_FIRE : NEXT_ATTACKER, now->firer);
}
