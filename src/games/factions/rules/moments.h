// Which effects hold at a moment. Nothing here rolls a die or changes the game, so the AI and
// `daybreak odds` ask the same questions as play does.
#pragma once

#include "games/factions/rules/targets.h"

// The two models of a moment. In an attack the attacker is first, even when the moment is the
// target's.
typedef struct {
    const Match *match;
    int models[2];        // the second may be NOBODY
    const Attack *attack; // or NULL
    Bits facts;           // of the attack, less those that are ignored
    bool is_ignoring;
    Bits ignored_facts[2];
    AttributeBits ignored_attributes[2];
} Scene;

// Which of a scene's models a moment belongs to.
INLINE int role_at(int moment) {
    return moment == AT_WOUNDED;
}

// NULL unless the model is attacking.
INLINE const Weapon *weapon_in_use(const Scene *scene, int model) {
    const Attack *attack = scene->attack;
    return attack && attack->model == model ? weapon_of(scene->match, model, attack->weapon) : NULL;
}

// The chem with this attribute that a model takes for its attack, or NULL.
RULE const Chem *chem_in_use(const Scene *scene, int model, int attribute) {
    FOR_EACH_BIT (i, weapon_in_use(scene, model) ? scene->attack->chems : 0)
        if (scene->match->rules->chems[i].attribute == attribute)
            return &scene->match->rules->chems[i];
    return NULL;
}

RULE bool bears(const Scene *scene, int model, int attribute) {
    for (int role = 0; role < 2; role++)
        if (scene->models[role] == model &&
            holds_attribute(scene->ignored_attributes[role], attribute))
            return false;
    const Weapon *weapon = weapon_in_use(scene, model);
    const Kit *kit = weapon ? &weapon->kit : &profile_of(scene->match, model)->kit;
    return holds_attribute(kit->has, attribute) || chem_in_use(scene, model, attribute);
}

RULE bool is_half_gone(const Match *match, int side) {
    return 2 * members(crew_of(match, side)) <= members(match->rules->crews[side].models);
}

RULE bool is_so_of_model(const Scene *scene, int model, int opposite, FactCheck fact) {
    const Match *match = scene->match;
    const Profile *profile = profile_of(match, model);
    Wounds wounds = match->wounds[model];
    switch (fact.fact) {
    case HAS_ATTRIBUTE:
        return fact.argument != NOT_IN_PLAY && bears(scene, model, fact.argument);
    case IN_COVER:
        return scene->attack && opposite != NOBODY && !(scene->facts & bit(MELEE_USED)) &&
               is_in(match->views[opposite].obscured, model);
    case IN_MELEE:
        return is_in(match->engaged, model) || (scene->facts & bit(MELEE_USED));
    case OUTNUMBERED:
        return members(match->contacts[model]) > 1;
    case HAS_MOVED:
        return has_made(match, model, GET_MOVING);
    case HARMED:
        return wounds.harm;
    case AT_HARM_LIMIT:
        return wounds.harm >= profile->harm_limit;
    case INJURED:
        return wounds.injuries;
    case IS_EXHAUSTED:
        return !fatigue_left(match, model);
    case IRRADIATED:
        return match->radiation[model];
    case IS_LEADER:
        return profile->rank == LEADER;
    case IS_CHAMPION:
        return profile->rank == LEADER || profile->rank == CHAMPION;
    case HALF_GONE:
        return is_half_gone(match, side_of(match, model));
    case WITHIN_INCHES:
        return opposite != NOBODY && is_within(place_of(match, model), place_of(match, opposite),
                                               between_bases(match, fact.argument * INCH));
    case FROM_ROUND:
        return match->round >= fact.argument;
    default:
        return false;
    }
}

RULE bool is_so(const Scene *scene, int moment, FactCheck fact) {
    if (is_attack_fact(fact, moment))
        return is_in(scene->facts, fact.fact);
    int role = role_at(moment) != fact.of_other;
    return scene->models[role] != NOBODY &&
           !(fact.fact != HAS_ATTRIBUTE && is_in(scene->ignored_facts[role], fact.fact)) &&
           is_so_of_model(scene, scene->models[role], scene->models[!role], fact);
}

// The models that bear an effect for the model whose moment it is, and have a use of it left.
RULE Bits bearers_of(const Scene *scene, int place) {
    const Match *match = scene->match;
    const Effect *effect = &match->rules->effects.list[place];
    const Verbs *verbs = &match->rules->verbs[place];
    int self = scene->models[role_at(verbs->moment)],
        other = scene->models[!role_at(verbs->moment)];
    Bits bearers = (effect->whom & FOR_FRIENDS ? friends_of(match, self) : 0) |
                   (effect->whom & FOR_ENEMIES ? enemies_of(match, self) : 0);
    if (effect->within)
        bearers &= models_near(match, self, effect->within);
    bearers |= (effect->whom & FOR_SELF ? bit(self) : 0) |
               (effect->whom & FOR_OTHER && other != NOBODY ? bit(other) : 0);
    FOR_EACH_BIT (model, bearers)
        if (!bears(scene, model, effect->attribute) ||
            (effect->uses &&
             profile_of(match, model)->changes.uses_spent[verbs->use_slot] >= effect->uses))
            bearers &= ~bit(model);
    return bearers;
}

// A model's own attribute comes before one that is lent to it.
RULE int first_bearer(const Scene *scene, int moment, Bits bearers) {
    int self = scene->models[role_at(moment)];
    return is_in(bearers, self) ? self : first_in(bearers);
}

RULE Bits unharmed_friends(const Match *match, int model, int inches) {
    Bits friends = friends_of(match, model) & models_near(match, model, inches);
    FOR_EACH_BIT (one, friends)
        friends &= match->wounds[one].harm ? ~bit(one) : ~0U;
    return friends;
}

RULE int times_over(const Scene *scene, int place, int bearer) {
    const Match *match = scene->match;
    const Verbs *verbs = &match->rules->verbs[place];
    int self = scene->models[role_at(verbs->moment)],
        other = scene->models[!role_at(verbs->moment)];
    int attribute = match->rules->effects.list[place].attribute;
    const Chem *chem = chem_in_use(scene, bearer, attribute);
    switch (verbs->per) {
    case PER_X:
        return chem ? chem->x
                    : x_of(profile_of(match, bearer), weapon_in_use(scene, bearer), attribute);
    case PER_HARM:
        return match->wounds[self].harm;
    case PER_OTHER_HARM:
        return other == NOBODY ? 0 : match->wounds[other].harm;
    case PER_INJURY:
        return match->wounds[self].injuries;
    case PER_EXTRA_ENEMY:
        return greater(members(match->contacts[self]) - 1, 0);
    default:
        return 1;
    }
}

// How many times over an effect holds, which is 0 if it does not.
RULE int times_holding(const Scene *scene, int place) {
    const Effect *effect = &scene->match->rules->effects.list[place];
    const Verbs *verbs = &scene->match->rules->verbs[place];
    Bits bearers = bearers_of(scene, place);
    for (int i = 0; bearers && i < effect->condition_count; i++)
        if (is_so(scene, verbs->moment, effect->conditions[i]) != effect->conditions[i].must_hold)
            return 0;
    if (!bearers || (verbs->harm_to_friend &&
                     !unharmed_friends(scene->match, scene->models[1], verbs->harm_to_friend)))
        return 0;
    return times_over(scene, place, first_bearer(scene, verbs->moment, bearers));
}

// Returns whether any of the facts was so.
RULE bool ignore_facts(Scene *scene, const Scene *before, const Effect *effect, int moment) {
    bool was_so = false;
    for (const FactCheck *fact = effect->ignores; fact < effect->ignores + effect->ignore_count;
         fact++) {
        int role = role_at(moment) != fact->of_other;
        if (!is_so(before, moment, *fact))
            continue;
        was_so = scene->is_ignoring = true;
        if (is_attack_fact(*fact, moment))
            scene->facts &= ~bit(fact->fact);
        else if (fact->fact == HAS_ATTRIBUTE)
            scene->ignored_attributes[role] |= (AttributeBits)1 << fact->argument;
        else
            scene->ignored_facts[role] |= bit(fact->fact);
    }
    return was_so;
}

// The statistic is the attacker's own Strength for a pool, and otherwise one of the second model's.
INLINE void add_step(const Scene *scene, int place, int times, Steps *steps) {
    const Verbs *verbs = &scene->match->rules->verbs[place];
    int against = 0;
    if (verbs->bonus_needs_strength)
        against = profile_of(scene->match, scene->models[0])->stats[STRENGTH];
    else if (scene->attack && (verbs->rolls_each || verbs->resist_dice))
        against = statistic_of(scene->match, scene->models[1], verbs->against);
    steps->at[steps->count++] = (Step){place, times, against};
}

// The effects that ignore a fact come first, since they decide which others hold.
RULE void gather_ignoring(Scene *scene, int first_moment, int last_moment, Steps *steps) {
    const Scene before = *scene;
    for (int moment = first_moment; moment <= last_moment; moment++)
        FOR_EACH_EFFECT (effect, &scene->match->rules->effects, moment) {
            int times = effect->ignore_count ? times_holding(&before, effect->place) : 0;
            if (times && (ignore_facts(scene, &before, effect, moment) ||
                          scene->match->rules->verbs[effect->place].does_more))
                add_step(scene, effect->place, times, steps);
        }
}

// Adds the other effects that hold at some moments in a row, which must be the same model's.
INLINE void gather_own(const Scene *scene, int first_moment, int last_moment, Steps *steps) {
    const Factions *rules = scene->match->rules;
    int model = scene->models[role_at(first_moment)];
    const Profile *profile = profile_of(scene->match, model);
    const Weapon *weapon = role_at(first_moment) ? NULL : weapon_in_use(scene, model);
    bool is_dosed = weapon && scene->attack->chems, is_usual = !is_dosed && !scene->is_ignoring;
    const Kit *kit = is_dosed ? &rules->every_effect : weapon ? &weapon->kit : &profile->kit;
    for (int i = kit->first[first_moment]; i < kit->first[last_moment + 1]; i++) {
        int place = kit->places[i];
        const Verbs *verbs = &rules->verbs[place];
        if ((~scene->facts & verbs->needed_facts) | (scene->facts & verbs->forbidden_facts))
            continue;
        const Effect *effect = &rules->effects.list[place];
        int times = is_usual && verbs->is_simple
                        ? (verbs->per ? x_of(profile, weapon, effect->attribute) : 1)
                    : effect->ignore_count ? 0
                                           : times_holding(scene, place);
        if (times)
            add_step(scene, place, times, steps);
    }
}

INLINE void gather(Scene *scene, int moment, Steps *steps) {
    steps->count = 0;
    if (scene->match->rules->effects.moments[moment].has_ignores)
        gather_ignoring(scene, moment, moment, steps);
    gather_own(scene, moment, moment, steps);
}

// Before any second Fatigue. `length` is the rules' for a move or a long one.
RULE int move_length(const Match *match, int model, int length) {
    if (!has_effects(&match->rules->effects, AT_MOVE))
        return length;
    Steps steps;
    gather(&(Scene){match, {model, NOBODY}}, AT_MOVE, &steps);
    for (const Step *step = steps.at; step < steps.at + steps.count; step++)
        length += step->times * match->rules->verbs[step->place].inches * INCH;
    return clamped(length, INCH, MAX_MOVE * INCH);
}
