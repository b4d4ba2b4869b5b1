// What the AI expects an attack to do to one target: its exact odds, weighed as shares of that
// model.
#pragma once

#include "games/factions/rules/exact.h"
#include "games/factions/rules/strikes.h"

#include <string.h>

enum {
    WHOLE = 1024,        // shares of a model
    INJURY_SHARE = 1000, // for all its Health
    HARM_SHARE = 160,    // for each Harm, divided by its Health
    FATIGUE_SHARE = 150, // for an Action lost
    MEMO_BITS = 14,
};

// What a Strike can be expected to do, in shares of its victim. Its Fatigue is by how much the
// victim can still take.
typedef struct {
    uint64_t key;
    int16_t kills, wounds, fatigue[EXHAUSTED];
} StrikeValue;

// What both players know and think. It lasts from game to game.
typedef struct AiMemory {
    StrikeValue by_strike[1 << MEMO_BITS], by_attack[1 << MEMO_BITS];
    bool has_studied;
    int firepower[MAX_MODELS], ability[MAX_MODELS]; // by Profile.listed
    int worth[MAX_MODELS];
} AiMemory;

RULE StrikeValue compute_strike_value(const Factions *rules, const Strike *strike) {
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
        wounds += share * ((after.injuries - victim->injuries) * INJURY_SHARE +
                           (after.harm - victim->harm) * HARM_SHARE);
        for (int left = 1; left <= EXHAUSTED; left++)
            fatigue[left - 1] += share * lesser(after.fatigue, left) * FATIGUE_SHARE;
    }
    StrikeValue value = {0, kills / FINE, wounds / victim->health / WHOLE / FINE};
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
INLINE const StrikeValue *strike_value(const Match *match, const Strike *strike) {
    uint64_t key = hashed(UINT64_C(0xD1B54A32D192ED03), &strike->pool, sizeof strike->pool);
    key = hashed(key, &strike->victim, sizeof strike->victim);
    for (int i = 0; i < strike->steps.count; i++)
        key = hashed(key, &strike->steps.at[i], sizeof(Step));
    StrikeValue *known = &match->ai->by_strike[key >> (64 - MEMO_BITS)];
    if (known->key != key) {
        *known = compute_strike_value(match->rules, strike);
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
    return strike_value(match, &strike);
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
        &match->ai->by_attack[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS)];
    if (known->key != key) {
        *known = *value_in_full(match, attack, NULL, target);
        known->key = key;
    }
    return known;
}
