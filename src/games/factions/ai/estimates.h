// What the AI expects an attack to do to one target: its exact odds, weighed as shares of that
// model.
#pragma once

#include "games/factions/ai/notes.h"
#include "games/factions/rules/exact.h"
#include "games/factions/rules/strikes.h"

#include <string.h>

// For a model that has not fallen.
RULE int wounds_share(const int *weights, int health, int harm, int injuries) {
    return (injuries * WHOLE + harm * weights[W_HARM]) / health;
}

RULE StrikeValue compute_strike_value(const Factions *rules, const int *weights,
                                      const Strike *strike) {
    enum { FINE = 1024 }; // parts of a share, so that little is lost in rounding
    const Victim *victim = &strike->victim;
    Branches pools, blows;
    pool_odds(rules, strike, SURE, 0, &pools);
    blow_odds(rules, strike, &pools, 0, &blows);
    int64_t kills = 0, wounds = 0, fatigue[EXHAUSTED] = {0};
    for (const Branch *one = blows.at; one < blows.at + blows.count; one++) {
        int64_t share = (int64_t)(one->chance / (SURE / WHOLE / FINE));
        Wounds after = one->blow.wounds;
        if (result_of(victim, &one->blow) == INCAPACITATES) {
            kills += share;
            continue;
        }
        wounds += share * wounds_share(weights, victim->health, after.harm - victim->harm,
                                       after.injuries - victim->injuries);
        for (int left = 1; left <= EXHAUSTED; left++)
            fatigue[left - 1] += share * lesser(after.fatigue, left) * weights[W_FATIGUE];
    }
    StrikeValue value = {0, kills / FINE, wounds / WHOLE / FINE};
    for (int i = 0; i < EXHAUSTED; i++)
        value.fatigue[i] = (int16_t)(fatigue[i] / WHOLE / FINE);
    return value;
}

// Mixes up to eight bytes into a hash.
INLINE uint64_t hashed(uint64_t hash, const void *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    unsigned __int128 product = (unsigned __int128)(hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

// The same few thousand strikes come up again and again, so their values are remembered. The key is
// a 64-bit hash of the whole Strike, so that no rule can be left out of it.
INLINE const StrikeValue *strike_value(const Match *match, int side, const Strike *strike) {
    const int *weights = match->rules->crews[side].weights;
    uint64_t key = UINT64_C(0xD1B54A32D192ED03) *
                   (uint64_t)(weights[W_HARM] << 16 | weights[W_FATIGUE] << 1 | 1);
    key = hashed(key, &strike->pool, sizeof strike->pool);
    key = hashed(key, &strike->victim, sizeof strike->victim);
    for (int i = 0; i < strike->steps.count; i++)
        key = hashed(key, &strike->steps.at[i], sizeof(Step));
    StrikeValue *known = &match->ai->memory->by_strike[key >> (64 - STRIKE_BITS)];
    if (known->key != key) {
        *known = compute_strike_value(match->rules, weights, strike);
        known->key = key;
    }
    return known;
}

// A strike's pool, with the steps that need no die already taken. That makes more strikes alike.
INLINE void prepare_pool(const Match *match, const Attack *attack, Strike *strike) {
    Scene scene = scene_of(match, attack, first_target(match, attack));
    start_strike(&scene, strike);
    int kept = 0;
    for (int i = 0; i < strike->steps.count; i++)
        if (match->rules->effects.list[strike->steps.at[i].place].lowest_face)
            strike->steps.at[kept++] = strike->steps.at[i];
        else
            change_pool(match->rules, strike->steps.at[i], &strike->pool);
    strike->steps.count = kept;
    if (!kept)
        strike->pool = closed(strike->pool);
}

// `rolled` is the attack's test so far, or NULL.
static __attribute__((noinline)) const StrikeValue *
value_in_full(const Match *match, const Attack *attack, const Pool *rolled, int target) {
    Strike strike;
    strike.steps.count = 0;
    if (rolled)
        strike.pool = *rolled;
    else
        prepare_pool(match, attack, &strike);
    Scene scene = scene_of(match, attack, target);
    aim_strike(&scene, &strike);
    return strike_value(match, side_of(match, attack->model), &strike);
}

// The same, without making the Strike where both kits are plain: the Strike then follows from who
// they are, the attack's own facts, and the state that as_victim reads.
INLINE const StrikeValue *value_on(const Match *match, const Attack *attack, int target) {
    const Profile *attacker = profile_of(match, attack->model), *victim = profile_of(match, target);
    if (!attacker->weapons[attack->weapon].kit.is_plain || !victim->kit.is_plain || attack->chems)
        return value_in_full(match, attack, NULL, target);
    Wounds wounds = match->wounds[target];
    uint64_t key = (uint64_t)(attacker->entry << 3 | attack->weapon) << 48 |
                   (uint64_t)victim->entry << 40 | (uint64_t)attack->facts << 24 |
                   (uint64_t)(attack->helpers << 16 | match->radiation[target] << 8 |
                              wounds.harm << 4 | wounds.injuries << 1 | 1);
    StrikeValue *known =
        &match->ai->memory->by_attack[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - STRIKE_BITS)];
    if (known->key != key) {
        *known = *value_in_full(match, attack, NULL, target);
        known->key = key;
    }
    return known;
}
