// The exact odds of a melee. Stars and effects can make one long, but it passes through few
// states. So one round is worked out from each state, and the rounds are then only sums.
#pragma once

#include "base/memory.h"
#include "games/encounter/rules/melee.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MELEE_STATES = 1500, MOST_ROUNDS_PLAYED = 4000000 };

typedef struct {
    Fight *fight; // that the rules play on
    int count, from, played;
    bool goes_on, is_too_large;
    bool is_over[MOST_MELEE_STATES];
    double chances[MOST_MELEE_STATES]; // of ending in each state, once all is worked out
    Fight states[MOST_MELEE_STATES];
    double moves[MOST_MELEE_STATES][MOST_MELEE_STATES]; // the chance of each from each, in a round
} MeleeChain;

// Plays every roll of `play`, which changes only the fight.
static bool try_every_roll(Fight *fight, void *context, void (*play)(void *),
                           void (*count)(void *, double)) {
    return play_every_roll(&(Experiment){context, play, count, (char *)fight + sizeof(Trials),
                                         sizeof(Fight) - sizeof(Trials)});
}

static void play_round(void *context) {
    MeleeChain *chain = context;
    chain->played++;
    memcpy(chain->fight, &chain->states[chain->from], sizeof(Fight));
    chain->goes_on = any(fight_melee_round(chain->fight, ALL_LANES));
}

// Clears what no later round reads, so that like states are alike in their bytes.
static void tidy_state(Fight *fight, bool goes_on) {
    EffectState *effects = &fight->effects;
    memset(&fight->trials.dice, 0, sizeof fight->trials.dice);
    memset(effects->groups[0].standings, 0, sizeof effects->groups[0].standings);
    memset(effects->came_into_play, 0, sizeof effects->came_into_play);
    memset(effects->hits, 0, sizeof effects->hits);
    fight->rounds = goes_on; // the rules only ask whether it is the first
    if (!goes_on) {
        fight->charger_rep = fight->charged_rep = 0;
        memset(fight->star_power, 0, sizeof fight->star_power);
    }
}

static void count_round(void *context, double chance) {
    MeleeChain *chain = context;
    const char *bytes = (const char *)chain->fight;
    tidy_state(chain->fight, chain->goes_on);
    int to = chain->count - 1;
    while (to >= 0 && memcmp((const char *)&chain->states[to], bytes, sizeof(Fight)) != 0)
        to--;
    if (to < 0 && chain->count == MOST_MELEE_STATES) {
        chain->is_too_large = true;
        return;
    }
    if (to < 0) {
        memcpy(&chain->states[to = chain->count++], bytes, sizeof(Fight));
        chain->is_over[to] = !chain->goes_on;
    }
    chain->moves[chain->from][to] += chance;
}

// From a zeroed chain and a melee that has begun. False if it has too many ways to go.
static bool work_out_chain(MeleeChain *chain, Fight *fight) {
    chain->fight = fight;
    memcpy(&chain->states[chain->count++], fight, sizeof(Fight));
    for (; chain->from < chain->count; chain->from++)
        if (chain->is_over[chain->from])
            chain->moves[chain->from][chain->from] = 1;
        else if (!try_every_roll(fight, chain, play_round, count_round) || chain->is_too_large ||
                 chain->played > MOST_ROUNDS_PLAYED)
            return false;
    chain->chances[0] = 1;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        double next[MOST_MELEE_STATES] = {0};
        for (int from = 0; from < chain->count; from++)
            for (int to = 0; to < chain->count; to++)
                next[to] += chain->chances[from] * chain->moves[from][to];
        memcpy(chain->chances, next, sizeof next);
    }
    return true;
}
