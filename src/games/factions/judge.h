// What the AI thinks things are worth. A mission point is POINT, and an attack is worth its exact
// expected result at these prices.
#pragma once

#include "games/factions/exact.h"
#include "games/factions/match.h"

enum {
    POINT = 100,
    PER_RATING = 8,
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
};

RULE bool is_last_round(const Match *match) {
    return match->round == match->rules->mission.rounds || match->players[0].has_retreated ||
           match->players[1].has_retreated;
}

// Of removing a model.
RULE int worth_of(const Match *match, int model) {
    return match->worth[model];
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

RULE Prospect work_out(const Match *match, Pool pool, const Weapon *weapon, const Victim *victim) {
    TestOdds test;
    test_odds(pool, &test);
    AttackOdds odds = attack_odds(&match->rules->damage, &test, weapon, victim);
    int wounds = share_of(odds.injuries) * INJURY_SHARE + share_of(odds.harm) * HARM_SHARE;
    return (Prospect){0, share_of(odds.result[INCAPACITATES]), wounds / victim->health / WHOLE,
                      share_of(odds.fatigue)};
}

// The same few hundred attacks come up again and again, so their odds are remembered.
RULE Prospect prospect_of(const Match *match, Pool pool, const Weapon *weapon,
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
    Prospect *known = &match->memo[attack * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS)];
    if (known->attack != attack) {
        *known = work_out(match, pool, weapon, victim);
        known->attack = attack;
    }
    return *known;
}

// Of a pool's Hits on one model.
RULE int pool_worth(const Match *match, Pool pool, const Weapon *weapon, int target) {
    Victim victim = as_victim(match, target);
    Prospect prospect = prospect_of(match, pool, weapon, &victim);
    int share = prospect.kills + prospect.wounds + prospect.fatigue * FATIGUE_SHARE / WHOLE;
    return share * worth_of(match, target) / WHOLE;
}

// The removed friends that a weapon's Reinforcements would bring back.
RULE Bits reserves_for(const Match *match, int model, const Weapon *weapon) {
    Bits reserves = 0;
    if (weapon->reinforcements)
        FOR_EACH_BIT (other, match->rules->crews[side_of(match, model)].models & ~match->on_table)
            if (profile_of(match, other)->class == weapon->reinforces &&
                members(reserves) < weapon->reinforcements)
                reserves |= bit(other);
    return reserves;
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

RULE int edge_worth(const Match *match, int model, const Weapon *weapon, const Edge *edge,
                    Bits targets) {
    return strike_worth(match, model, weapon, attack_pool(profile_of(match, model), weapon, edge),
                        targets);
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
        Pool pool = attack_pool(profile, one, &(Edge){.wholly_visible = true});
        Prospect prospect = prospect_of(match, pool, one, &ordinary);
        best = greater(best, (prospect.kills + prospect.wounds) / (one->range ? 1 : 2));
    }
    return best;
}

// Prices every model as this side sees it, by its points and by what it may yet do. For that the
// greedy player goes by its rating, and the expert by its firepower in the next two Rounds.
RULE void appraise_models(Match *match, int side) {
    const Mission *mission = &match->rules->mission;
    int rounds_left = is_last_round(match) ? 0 : lesser(mission->rounds - match->round, 2);
    for (int model = 0; model < match->rules->model_count; model++) {
        const Profile *profile = profile_of(match, model);
        int points = mission->goal == FOR_POINTS ? mission->points_for[profile->rank] : 2;
        int promise = match->rules->crews[side].ai == EXPERT_AI
                          ? match->firepower[model] * rounds_left * PER_FIREPOWER / WHOLE
                          : PER_RATING * profile->rating;
        match->worth[model] = clamped(POINT * points + promise, POINT, MOST_WORTH);
    }
}
