// From a declared attack to a Strike: its Dice Pool, its victim and the effects that hold.
#pragma once

#include "games/factions/rules/moments.h"

// The Bonus Dice that any attack may have, before those of its attributes.
typedef struct {
    int harm, clear_shot, charge, helpers;
} Bonuses;

INLINE Scene scene_of(const Match *match, const Attack *attack, int target) {
    return (Scene){match,
                   {attack->model, target},
                   attack,
                   attack->facts | weapon_of(match, attack->model, attack->weapon)->facts};
}

// Who is opposite while the pool is made: an enemy if there is one.
INLINE int first_target(const Match *match, const Attack *attack) {
    Bits enemies = attack->targets & match->rules->crews[!side_of(match, attack->model)].models;
    return enemies ? first_in(enemies) : attack->targets ? first_in(attack->targets) : NOBODY;
}

INLINE Bonuses bonuses_in(const Scene *scene) {
    const BonusRules *each = &scene->match->rules->bonus_dice;
    int harm = scene->models[1] == NOBODY ? 0 : scene->match->wounds[scene->models[1]].harm;
    Bonuses bonuses = {.harm = harm * each->harm};
    if (is_in(scene->facts, MELEE_USED)) {
        bonuses.charge = is_in(scene->facts, CHARGING) ? each->charge : 0;
        bonuses.helpers = scene->attack->helpers * each->friend_in_brawl;
    } else {
        bonuses.clear_shot = is_in(scene->facts, IN_COVER) ? 0 : each->clear_shot;
        bonuses.helpers = scene->attack->helpers * each->supporter;
    }
    return bonuses;
}

// Fills in the pool and the steps that will change it.
INLINE void start_strike(Scene *scene, Strike *strike) {
    const Profile *attacker = profile_of(scene->match, scene->models[0]);
    const Weapon *weapon = &attacker->weapons[scene->attack->weapon];
    gather(scene, weapon->type == MELEE_WEAPON ? AT_BRAWL : AT_SHOOTING, &strike->steps);
    Bonuses bonuses = bonuses_in(scene);
    strike->pool = (Pool){
        .dice = weapon->dice,
        .luck = attacker->stats[LUCK],
        .stat = attacker->stats[weapon->stat],
        .bonus =
            lesser(bonuses.harm + bonuses.clear_shot + bonuses.charge + bonuses.helpers, MAX_POOL),
        .denied = is_in(scene->facts, BEYOND_RANGE) ? UNLUCKY
                  : weapon->area || weapon->sweeps  ? NO_BONUS_DICE
                                                    : 0,
    };
}

// Fills in the scene's second model as the victim, and adds the steps of its Damage.
INLINE void aim_strike(Scene *scene, Strike *strike) {
    const MomentEffects *moments = scene->match->rules->effects.moments;
    strike->victim = as_victim(scene->match, scene->models[1]);
    if (moments[AT_DAMAGE].has_ignores | moments[AT_WOUNDED].has_ignores)
        gather_ignoring(scene, AT_DAMAGE, AT_WOUNDED, &strike->steps);
    gather_own(scene, AT_DAMAGE, AT_CRITICAL, &strike->steps);
    if (has_effects(&scene->match->rules->effects, AT_WOUNDED))
        gather_own(scene, AT_WOUNDED, AT_WOUNDED, &strike->steps);
}
