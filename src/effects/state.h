// What effects keep for the trials in the lanes: who has each attribute, the uses spent, and the
// hits that are yet to be dealt. A game's state holds one EffectState, zeroed at first.
//
// A game whose figures lie in separate sets, such as a squad and a pack, defines EFFECT_GROUPS.
#pragma once

#include "effects/effects.h"
#include "lanes/dice.h"

#include <string.h>

#ifndef EFFECT_GROUPS
#define EFFECT_GROUPS 1
#endif

// How an effect stands in the moment that is under way.
typedef struct {
    Set holds;   // the figures whose moment it changes
    Set decided; // those for whom its extra die has been rolled, and its use spent
} Standing;

typedef struct {
    Set with[MAX_IN_PLAY];
    Set uses[USE_SETS]; // see Effect.used_up
    Standing standings[MAX_EFFECTS];
    Set born_with[MAX_IN_PLAY]; // before any `gain` or `lose`
    Set has_lost[MAX_IN_PLAY];  // which holds against their weapons' attributes too
} Bearers;

// One damage die from the verb `hit`. The cause is whoever is opposite its victim.
typedef struct {
    Set victim, cause;
    Lanes victim_group, cause_group;
} Hit;

typedef struct {
    const Effects *effects;
    int64_t *cells;
    Bearers groups[EFFECT_GROUPS];
    Set came_into_play[MAX_IN_PLAY]; // for whom, in this trial
    Lanes hit_count;
    Hit hits[MAX_CHAINED_HITS];
} EffectState;

INLINE void set_up_effects(EffectState *state, const Effects *effects, int64_t *cells) {
    state->effects = effects;
    state->cells = cells;
    FOR_EACH_ATTRIBUTE (rule, effects->house_rules)
        for (int group = 0; group < EFFECT_GROUPS; group++)
            state->groups[group].with[rule] = state->groups[group].born_with[rule] = ~SET(0);
}

// Zeroes as much of it as these effects use, which is seldom a hundredth.
INLINE void clear_effects(EffectState *state, const Effects *effects) {
    size_t by_attribute = sizeof(Set) * (size_t)effects->attribute_count;
    for (Bearers *bearers = state->groups; bearers < state->groups + EFFECT_GROUPS; bearers++) {
        memset(bearers->with, 0, by_attribute);
        memset(bearers->born_with, 0, by_attribute);
        memset(bearers->has_lost, 0, by_attribute);
        memset(bearers->uses, 0, sizeof(Set) * (size_t)effects->use_set_count);
        memset(bearers->standings, 0, sizeof(Standing) * (size_t)effects->effect_count);
    }
    memset(state->came_into_play, 0, by_attribute);
    memset(state->hits, 0, effects->has_hits ? sizeof state->hits : 0);
    state->hit_count = LANES(0);
}

// Of the figures `among`, just these have the attribute from now on.
INLINE void give_attribute(Bearers *bearers, int attribute, Set among, Set these) {
    bearers->with[attribute] = (bearers->with[attribute] & ~among) | these;
    bearers->born_with[attribute] = (bearers->born_with[attribute] & ~among) | these;
}

// For the start of a fight: these figures get back their uses, and the attributes that they began
// with.
INLINE void renew_effects(EffectState *state, int group, Set figures) {
    const Effects *effects = state->effects;
    Bearers *bearers = &state->groups[group];
    for (int i = 1; i < effects->use_set_count; i++)
        bearers->uses[i] &= ~figures;
    for (int i = 0; effects->changes_attributes && i < effects->attribute_count; i++) {
        bearers->with[i] = (bearers->with[i] & ~figures) | (bearers->born_with[i] & figures);
        bearers->has_lost[i] &= ~figures;
    }
}

// For the end of a trial: counts the user's attributes that came into play in it.
INLINE void count_effect_trials(EffectState *state, Mask when) {
    const Effects *effects = state->effects;
    for (int i = 0; effects->is_counted && i < effects->attribute_count; i++)
        if (effects->attributes[i].row >= 0) {
            state->cells[effects->trials_cells + effects->attributes[i].row] +=
                lane_count(when & some(state->came_into_play[i]));
            state->came_into_play[i] = only(~when, state->came_into_play[i]);
        }
}

// Goes through the hits that wait, and any that those lead to. `hit` is empty in lanes that have no
// more. Call forget_hits afterwards.
#define FOR_EACH_HIT(hit, state)                                                                   \
    for (const Hit *hit = (state)->hits;                                                           \
         any(over((state)->hit_count, (int)(hit - (state)->hits))); hit++)

INLINE void forget_hits(EffectState *state) {
    for (int i = 0; any(over(state->hit_count, i)); i++)
        state->hits[i].victim = SET(0);
    state->hit_count = LANES(0);
}
