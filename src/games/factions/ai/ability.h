// What the AI thinks a model is worth. It goes by what the model can do against this enemy. A
// rating is only a price, and the AI never reads it.
#pragma once

#include "games/factions/ai/values.h"
#include "games/factions/rules/movement.h"

enum { LEAST_ABILITY = 48, PER_ABILITY = 4, PER_FIREPOWER = 448 };

// The share of a target that a model's best weapon of one kind takes with one clear attack.
RULE int best_share(const Match *match, int model, int target, Action kind) {
    int best = 0;
    for (int i = 0; i < profile_of(match, model)->weapon_count; i++) {
        const Weapon *weapon = weapon_of(match, model, i);
        Attack attack = {model, i, bit(target), .facts = kind == BRAWL ? bit(CHARGING) : 0};
        if (weapon->is_usable && attack_action(weapon) == kind)
            best = greater(best, share_taken(match, value_on(match, &attack, target), target));
    }
    return best;
}

// A charge counts for a quarter, since it takes two Actions and the model must first arrive.
RULE int threat_share(const Match *match, int model, int target) {
    return greater(best_share(match, model, target, OPEN_FIRE),
                   best_share(match, model, target, BRAWL) / 4);
}

RULE int whole_root(int square) {
    int root = 0;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

// A model's ability is the geometric mean of its firepower and the attacks that it lasts, as in
// Lanchester's square law. Before deployment that is the same in every game.
RULE void study_crews(Match *match) {
    AiMemory *ai = match->ai->memory;
    memset(match->ai, 0, offsetof(AiNotes, matchups));
    match->ai->memory = ai;
    for (int model = 0; model < match->rules->model_count && !ai->has_studied; model++) {
        Bits enemies = match->rules->crews[!side_of(match, model)].models;
        int given = 0, taken = 1, by_charging = 0, listed = profile_of(match, model)->listed;
        FOR_EACH_BIT (enemy, enemies) {
            given += threat_share(match, model, enemy);
            taken += threat_share(match, enemy, model);
            by_charging += best_share(match, model, enemy, BRAWL) -
                           EXHAUSTED * best_share(match, model, enemy, OPEN_FIRE);
        }
        set_member(&ai->brawlers, listed, by_charging > 0);
        ai->firepower[listed] = given * PER_FIREPOWER / WHOLE / members(enemies);
        ai->ability[listed] = LEAST_ABILITY + PER_ABILITY * whole_root(given * WHOLE / taken);
    }
    ai->has_studied = true;
}

// Of removing a model, by its points and by what it may do in later Rounds. Only the expert minds
// how few of those are left.
RULE int base_worth(const Match *match, int side, int model) {
    int rounds_left =
        is_last_round(match) ? 0 : lesser(match->rules->mission.rounds - match->round, 2);
    int threat = weighed(match, side, W_ABILITY, ability_of(match, model)) +
                 weighed(match, side, W_FIREPOWER,
                         match->ai->memory->firepower[profile_of(match, model)->listed]);
    return clamped(points_worth(match, model) +
                       threat * (is_expert(match, side) ? rounds_left : 2) / 2,
                   POINT, MOST_WORTH);
}
