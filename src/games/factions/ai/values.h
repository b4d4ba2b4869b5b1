// What the AI thinks things are worth. A mission point is POINT, and an attack is worth its exact
// expected result at these prices.
#pragma once

#include "games/factions/rules/choices.h"
#include "games/factions/rules/exact.h"

enum {
    POINT = 100,
    LEAST_ABILITY = 48,
    PER_ABILITY = 4,
    PER_FIREPOWER = 224,
    MOST_WORTH = 2000,
    WHOLE = 1024,        // shares of a model
    INJURY_SHARE = 1000, // for all its Health
    HARM_SHARE = 160,    // for each Harm, divided by its Health
    FATIGUE_SHARE = 150, // for an Action lost
    PLOY_PRICE = 150,
    CHEM_PRICE = 25, // and CAP_PRICE for each Cap that it costs
    CAP_PRICE = 3,
    RUMMAGE_WORTH = 40,
    MEMO_BITS = 12,
};

// What an attack can be expected to do.
typedef struct {
    uint64_t attack;
    int16_t kills, wounds, fatigue;
} AttackValue;

// What both players know and think. It lasts from game to game.
typedef struct AiMemory {
    AttackValue memo[1 << MEMO_BITS];
    int firepower[MAX_MODELS], ability[MAX_MODELS], worth[MAX_MODELS];
} AiMemory;

RULE Ai ai_of(const Match *match, int model) {
    return match->rules->crews[side_of(match, model)].ai;
}

// Of removing a model.
RULE int worth_of(const Match *match, int model) {
    return match->ai->worth[model];
}

// What is kept to the end is wasted, so prices fall in the last Round.
RULE int price_now(const Match *match, int price) {
    return is_last_round(match) ? price / 3 : price;
}

RULE int price_of(const Match *match, const Chem *chem) {
    return price_now(match, CHEM_PRICE + CAP_PRICE * lesser(chem->cost, 20));
}

RULE int share_of(Chance chance) {
    return (int)(chance / (SURE / WHOLE));
}

RULE AttackValue compute_attack_value(const Match *match, Pool pool, const Weapon *weapon,
                                      const Victim *victim) {
    TestOdds test;
    test_odds(pool, &test);
    AttackOdds odds = attack_odds(&match->rules->damage, &test, weapon, victim);
    int wounds = share_of(odds.injuries) * INJURY_SHARE + share_of(odds.harm) * HARM_SHARE;
    return (AttackValue){0, share_of(odds.result[INCAPACITATES]), wounds / victim->health / WHOLE,
                         share_of(odds.fatigue)};
}

// The same few hundred attacks come up again and again, so their odds are remembered.
RULE AttackValue attack_value(const Match *match, Pool pool, const Weapon *weapon,
                              const Victim *victim) {
    Critical critical = weapon->critical;
    uint64_t attack = (uint64_t)(pool.plain << 6 | pool.hits) << 1 | pool.critical;
    const int nibbles[] = {pool.stat,
                           pool.lucky,
                           critical,
                           weapon->critical_x,
                           victim->endurance,
                           critical == MELTDOWN ? victim->luck : resistance(victim, critical),
                           victim->health,
                           victim->wounds.harm,
                           victim->wounds.injuries,
                           critical == SUPPRESS ? victim->wounds.fatigue : 0};
    for (int i = 0; i < COUNT_OF(nibbles); i++)
        attack = attack << 4 | (uint64_t)nibbles[i];
    AttackValue *known =
        &match->ai->memo[attack * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS)];
    if (known->attack != attack) {
        *known = compute_attack_value(match, pool, weapon, victim);
        known->attack = attack;
    }
    return *known;
}

// Of a pool's Hits on one model.
RULE int pool_worth(const Match *match, Pool pool, const Weapon *weapon, int target) {
    Victim victim = as_victim(match, target);
    AttackValue value = attack_value(match, pool, weapon, &victim);
    int share = value.kills + value.wounds + value.fatigue * FATIGUE_SHARE / WHOLE;
    return share * worth_of(match, target) / WHOLE;
}

// Of a pool's Hits on all its targets, of which some may be friends.
RULE int strike_worth(const Match *match, int model, const Weapon *weapon, Pool pool,
                      Bits targets) {
    int worth = 0;
    FOR_EACH_BIT (target, targets) {
        int loss = pool_worth(match, pool, weapon, target);
        worth += side_of(match, target) == side_of(match, model) ? -loss : loss;
    }
    FOR_EACH_BIT (other, reserves_for(match, model, weapon))
        worth += worth_of(match, other) / 2;
    return worth;
}

RULE int situation_worth(const Match *match, int model, const Weapon *weapon,
                         const Situation *situation, Bits targets) {
    return strike_worth(match, model, weapon,
                        attack_pool(profile_of(match, model), weapon, situation), targets);
}

RULE int harm_worth(const Match *match, int model, int harm) {
    return lesser(harm, match->wounds[model].harm) * HARM_SHARE * worth_of(match, model) /
           profile_of(match, model)->health / WHOLE;
}

// The share of an ordinary model that its best weapon takes with one clear shot or blow.
RULE int firepower_of(const Match *match, int model) {
    const Profile *profile = profile_of(match, model);
    const Victim ordinary = {4, 4, 4, 2, 1};
    int best = 0;
    for (const Weapon *one = profile->weapons; one < profile->weapons + profile->weapon_count;
         one++) {
        Pool pool = attack_pool(profile, one, &(Situation){.wholly_visible = true});
        AttackValue value = attack_value(match, pool, one, &ordinary);
        best = greater(best, (value.kills + value.wounds) / (one->range ? 1 : 2));
    }
    return best;
}

// Prices every model as this side sees it, by its points and by what it may yet do. For that the
// greedy player goes by its ability, and the expert by its firepower in the next two Rounds.
RULE void appraise_models(Match *match, int side) {
    const Mission *mission = &match->rules->mission;
    int rounds_left = is_last_round(match) ? 0 : lesser(mission->rounds - match->round, 2);
    for (int model = 0; model < match->rules->model_count; model++) {
        const Profile *profile = profile_of(match, model);
        int points = mission->goal == FOR_POINTS ? mission->points_for[profile->rank] : 2;
        int threat = match->rules->crews[side].ai == EXPERT_AI
                         ? match->ai->firepower[model] * rounds_left * PER_FIREPOWER / WHOLE
                         : match->ai->ability[model];
        match->ai->worth[model] = clamped(POINT * points + threat, POINT, MOST_WORTH);
    }
}

// The share of it that an ordinary rifle takes with one clear shot.
RULE int frailty_of(const Match *match, int model) {
    Victim victim = victim_of(profile_of(match, model), (Wounds){0}, 0);
    AttackValue value = attack_value(match, make_pool(5, 4, 2), &(Weapon){RIFLE}, &victim);
    return greater(value.kills + value.wounds, 1);
}

RULE int whole_root(int square) {
    int root = 0;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

// A model's ability is the geometric mean of its firepower and the shots that it lasts, as in
// Lanchester's square law. Its rating is only a price, and the AI never reads that.
RULE void study_crews(Match *match) {
    for (int model = 0; model < match->rules->model_count; model++) {
        int firepower = match->ai->firepower[model] = firepower_of(match, model);
        match->ai->ability[model] =
            LEAST_ABILITY + PER_ABILITY * whole_root(firepower * WHOLE / frailty_of(match, model));
    }
}
