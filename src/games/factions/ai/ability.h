// What the AI thinks a model is worth. It goes by what the model can do against this enemy. A
// rating is only a price, and the AI never reads it.
#pragma once

#include "games/factions/ai/values.h"

enum { LEAST_ABILITY = 48, PER_ABILITY = 4, PER_FIREPOWER = 224 };

// The share of a target that a model's best weapon takes with one clear shot, or half that of a
// blow.
RULE int best_share(const Match *match, int model, int target) {
    int best = 0;
    for (int i = 0; i < profile_of(match, model)->weapon_count; i++) {
        const Weapon *weapon = weapon_of(match, model, i);
        int share =
            share_taken(match, value_on(match, &(Attack){model, i, bit(target)}, target), target);
        if (weapon->is_usable)
            best = greater(best, share / (weapon->range ? 1 : 2));
    }
    return best;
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
    AiMemory *ai = match->ai;
    for (int model = 0; model < match->rules->model_count && !ai->has_studied; model++) {
        Bits enemies = match->rules->crews[!side_of(match, model)].models;
        int given = 0, taken = 1, listed = profile_of(match, model)->listed;
        FOR_EACH_BIT (enemy, enemies) {
            given += best_share(match, model, enemy);
            taken += best_share(match, enemy, model);
        }
        ai->firepower[listed] = given / members(enemies);
        ai->ability[listed] = LEAST_ABILITY + PER_ABILITY * whole_root(given * WHOLE / taken);
    }
    ai->has_studied = true;
}

// Prices every model as this side sees it, by its points and by what it may yet do. For that the
// greedy player goes by its ability, and the expert by its firepower in the next two Rounds.
RULE void appraise_models(Match *match, int side) {
    const Mission *mission = &match->rules->mission;
    int rounds_left = is_last_round(match) ? 0 : lesser(mission->rounds - match->round, 2);
    for (int model = 0; model < match->rules->model_count; model++) {
        const Profile *profile = profile_of(match, model);
        int points = mission->goal == FOR_POINTS ? mission->points_for[profile->rank] : 2;
        int threat =
            match->rules->crews[side].ai == EXPERT_AI
                ? match->ai->firepower[profile->listed] * rounds_left * PER_FIREPOWER / WHOLE
                : ability_of(match, model);
        match->ai->worth[model] = clamped(POINT * points + threat, POINT, MOST_WORTH);
    }
}
