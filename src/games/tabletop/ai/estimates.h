// What a tactic expects of a shot, in 256ths. Each answer is kept for as long as all that it rests
// on stays the same, so it never depends on what was asked before.
#pragma once

#include "games/tabletop/ai/chances.h"
#include "games/tabletop/ai/priorities.h"
#include "games/tabletop/ai/tactics.h"

enum { SURE = 256 }; // a chance of 1

// What an answer rests on, besides who asks: a Rep, and which of some moments' effects hold.
typedef struct {
    int rep; // 0 if the answer cannot be kept
    uint32_t effects;
} Basis;

typedef struct {
    Basis basis;
    int first, all; // the chances of hitting the first target, and the others too
} Odds;

typedef struct {
    Basis basis;
    // By damage dice: the chances that the target stays in the fight, and that it is untouched.
    int16_t stays[MAX_TARGETS + 1], untouched[MAX_TARGETS + 1];
} Wounds;

typedef struct {
    uint32_t basis; // 0 if it cannot be kept
    Threat threat;
} KeptThreat;

// One for each batch of trials, zeroed at first.
typedef struct Estimates {
    Odds odds[MAX_FIGURES][2][2];            // by firer, being beyond range, and the target's cover
    Wounds wounds[MAX_FIGURES][MAX_FIGURES]; // by firer and target
    // By the figure that is to move, an enemy, and which of them fires.
    KeptThreat threats[MAX_FIGURES][MAX_FIGURES][2];
} Estimates;

// Whether the same effects hold for a figure at this moment all through every game.
INLINE bool never_varies(const State *game, int moment) {
    const Effects *effects = game->fight.effects.effects;
    return effects->moments[moment].is_plain && !effects->changes_attributes;
}

RULE Basis with_effects_of(Basis basis, const Moment *moment) {
    int count = 0;
    FOR_EACH_EFFECT_AT (effect, moment) {
        basis.effects = basis.effects << 1 | (holding_for(moment, effect, false) != 0);
        count++;
    }
    return summary_of(moment)->has_ignores || count > 16 ? (Basis){0}
                                                         : basis; // two moments must fit
}

INLINE bool rests_on(Basis kept, Basis now) {
    return now.rep && kept.rep == now.rep && kept.effects == now.effects;
}

// A moment of a shot that is only thought of. Call stop_supposing afterwards.
INLINE Moment suppose_shot(const State *game, int kind, int firer, int target, bool is_far,
                           bool has_cover) {
    Moment moment = moment_to_ask(game, kind, bit(firer), bit(target));
    moment.situation.attacker = bit(firer);
    moment.situation.attack = SHOT;
    *game->supposed = (Supposition){true, is_far, has_cover};
    return moment;
}

INLINE void stop_supposing(const State *game) {
    game->supposed->is_made = false;
}

RULE void work_out_odds(const State *game, int firer, int target, bool is_far, bool has_cover,
                        Odds *odds) {
    const Kit *kit = &game->model->kits[firer];
    Moment shooting = suppose_shot(game, AT_SHOOTING, firer, target, is_far, has_cover);
    Basis basis = with_effects_of((Basis){rep_at(game, firer)}, &shooting);
    if (!rests_on(odds->basis, basis)) {
        int rep = rep_at(game, firer) - is_far * game->model->beyond_range;
        HitChances hits = {0};
        for (int hand = 0; rep > 0 && hand < tests_with(kit, &kit->weapon); hand++) {
            HitChances more = hit_chances(shooting, rep_of_hand(game, rep, hand), has_cover);
            hits.first += (ALWAYS - hits.first) * more.first / ALWAYS;
            hits.all += (ALWAYS - hits.all) * more.all / ALWAYS;
        }
        *odds = (Odds){basis, (int)(hits.first * SURE / ALWAYS), (int)(hits.all * SURE / ALWAYS)};
    }
    stop_supposing(game);
}

INLINE const Odds *odds_of(const State *game, int firer, int target, bool is_far, bool has_cover) {
    Odds *odds = &game->estimates->odds[firer][is_far][has_cover];
    if (!never_varies(game, AT_SHOOTING) || odds->basis.rep != rep_at(game, firer))
        work_out_odds(game, firer, target, is_far, has_cover, odds);
    return odds;
}

RULE void work_out_wounds(const State *game, int firer, int target, Wounds *wounds) {
    bool is_far =
        !is_within(place_of(game, firer), place_of(game, target), main_weapon(game, firer)->range);
    Moment damage =
        suppose_shot(game, AT_DAMAGE, firer, target, is_far, has_cover_from(game, target, firer));
    Moment wounded = moment_of(damage.situation, AT_WOUNDED, bit(target), bit(firer));
    Basis basis =
        with_effects_of(with_effects_of((Basis){rep_at(game, target)}, &damage), &wounded);
    if (!rests_on(wounds->basis, basis)) {
        Chance results[WOUND_RESULTS] = {0};
        damage_chances(damage, damage_modifier(game, firer), results);
        wound_chances(wounded, results);
        *wounds = (Wounds){basis, {SURE}, {SURE}};
        for (int dice = 0; dice < MAX_TARGETS; dice++) {
            wounds->stays[dice + 1] =
                (int16_t)(wounds->stays[dice] * (results[DUCK_BACK] + results[UNHARMED]) / ALWAYS);
            wounds->untouched[dice + 1] =
                (int16_t)(wounds->untouched[dice] * results[UNHARMED] / ALWAYS);
        }
    }
    stop_supposing(game);
}

INLINE const Wounds *wounds_of(const State *game, int firer, int target) {
    Wounds *wounds = &game->estimates->wounds[firer][target];
    if (!never_varies(game, AT_DAMAGE) || !never_varies(game, AT_WOUNDED) ||
        wounds->basis.rep != rep_at(game, target))
        work_out_wounds(game, firer, target, wounds);
    return wounds;
}

// The Rep that a side would lose for its tests if this leader fell.
RULE int lead_over_successor(const State *game, int leader) {
    const Fight *fight = &game->fight;
    Bits others = on_board(fight) & fight->side[side_of(game, leader)] & ~bit(leader);
    return others ? clamped(rep_at(game, leader) - highest_value(fight->rep, others), 0, 2) : 0;
}

// What it is worth to hit a figure with so many dice. Removing a Rep 4 figure is about SURE / 2.
INLINE int worth_of_hit(const State *game, const int *weights, int firer, int target, int dice) {
    const Wounds *wounds = wounds_of(game, firer, target);
    int value =
        4 * rep_at(game, target) + weights[W_FIREPOWER] * main_weapon(game, target)->targets;
    if (game->leaders & bit(target))
        value +=
            weights[W_LEADER] +
            (weights[W_SUCCESSION] ? weights[W_SUCCESSION] * lead_over_successor(game, target) : 0);
    int ducks =
        game->fight.ducked & bit(target) ? 0 : wounds->stays[dice] - wounds->untouched[dice];
    return value * (SURE - wounds->stays[dice] + (ducks * weights[W_DUCK_BACK] >> 8)) / 40;
}

// The worth of all the firer's shots on one target, wherever the two may stand.
RULE void find_threat(const State *game, const int *weights, int firer, int target,
                      Threat *threat) {
    const Weapon *weapon = main_weapon(game, firer);
    *threat = (Threat){weapon->range, weapon->blast ? (weapon->blast + BASE) / 2 : 0};
    if (!weapon->targets)
        return;
    int worth = clamped(worth_of_hit(game, weights, firer, target, weapon->targets), 0, MOST_WORTH);
    for (int far = 0; far < (weapon->blast ? 1 : 2); far++)
        for (int covered = 0; covered < 2; covered++) {
            int hits = odds_of(game, firer, target, far, covered)->first;
            threat->worth[far][covered] = hits * worth >> 8;
            threat->answers[far][covered] = (SURE - hits) * weights[W_RETURN_FIRE] >> 10;
        }
}

// All of a figure that a threat by it, or to it, rests on while no effect comes or goes.
INLINE uint32_t standing_for_threats(const State *game, const int *weights, int figure) {
    uint32_t lead = 0;
    if (game->leaders & bit(figure))
        lead = 1 + (weights[W_SUCCESSION] ? (uint32_t)lead_over_successor(game, figure) : 0);
    return (uint32_t)rep_at(game, figure) << 4 | lead << 2 |
           (game->fight.ducked >> figure & 1) << 1 | (game->grenades[figure] > 0);
}

INLINE const Threat *kept_threat(const State *game, const int *weights, int firer, int target,
                                 uint32_t basis, KeptThreat *kept) {
    if (!basis || kept->basis != basis)
        find_threat(game, weights, firer, target, &kept->threat);
    kept->basis = basis;
    return &kept->threat;
}
