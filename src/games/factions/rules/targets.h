// An attack as it is declared: its targets, its situation, and who may support or screen it.
#pragma once

#include "games/factions/rules/match.h"

typedef struct {
    int model, weapon;
    Bits targets; // one, unless the weapon has Area or sweeps
    Point at;
    Bits facts;  // AIMED, CLOSE, BEYOND_RANGE, CHARGING and IN_COVER
    int helpers; // supporters, or friends in the Brawl
    Bits supporters, chems;
    const Chem *control_chem; // taken first, to bring more supporters within reach
    int worth;                // to the player who declares it
} Attack;

RULE Bits under_blast(const Match *match, const Weapon *weapon, Point at) {
    return models_within(match, at, from_base(match, weapon->area * INCH));
}

// The models that partly hide a target from a shooter.
RULE Bits in_the_way(const Match *match, int model, int target) {
    return match->on_table & bases_crossed(&match->places, place_of(match, model),
                                           place_of(match, target), match->rules->table.base);
}

// The friends that are engaged with this target and no other.
RULE int helpers_in_brawl(const Match *match, int model, int target) {
    int helpers = 0;
    FOR_EACH_BIT (other, match->contacts[target] & ~bit(model))
        helpers += match->contacts[other] == bit(target);
    return helpers;
}

// An attack on a point, with nothing spent on it.
RULE Attack blast_at(const Match *match, int model, int index, Point at) {
    const Weapon *weapon = weapon_of(match, model, index);
    bool is_far = !is_within(place_of(match, model), at, effective_reach(match, weapon));
    return (Attack){model, index, under_blast(match, weapon, at), at,
                    is_far ? bit(BEYOND_RANGE) : 0};
}

// The same on a model.
RULE Attack attack_on(const Match *match, int model, int index, int target) {
    const Weapon *weapon = weapon_of(match, model, index);
    Point from = place_of(match, model), at = place_of(match, target);
    if (weapon->area)
        return blast_at(match, model, index, at);
    Attack attack = {model, index, bit(target), at};
    if (weapon->type == MELEE_WEAPON) {
        attack.targets |= weapon->sweeps ? match->contacts[model] : 0;
        attack.helpers = helpers_in_brawl(match, model, target);
        attack.facts =
            match->turn.model == model && match->turn.moved_into_contact ? bit(CHARGING) : 0;
        return attack;
    }
    if (is_in(match->views[model].obscured, target) || in_the_way(match, model, target))
        attack.facts |= bit(IN_COVER);
    if (is_within(from, at, close_reach(match, weapon)))
        attack.facts |= bit(CLOSE);
    if (!is_within(from, at, effective_reach(match, weapon)))
        attack.facts |= bit(BEYOND_RANGE);
    return attack;
}

RULE bool can_support(const Match *match, int model, int target) {
    if (!fatigue_left(match, model) || is_in(match->engaged, model) ||
        !is_in(seen_by(match, model), target))
        return false;
    FOR_EACH_BIT (index, ready_weapons(match, model)) {
        const Weapon *weapon = weapon_of(match, model, index);
        if ((weapon->type == PISTOL || weapon->type == RIFLE) &&
            is_within(place_of(match, model), place_of(match, target),
                      between_bases(match, weapon->range * INCH)))
            return true;
    }
    return false;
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

// The target's crew mates that may take a shot in its place.
RULE Bits possible_screens(const Match *match, const Attack *attack) {
    if (!is_in(attack->facts, IN_COVER))
        return 0;
    int target = first_in(attack->targets);
    return in_the_way(match, attack->model, target) & friends_of(match, target) &
           seen_by(match, attack->model);
}

RULE Attack screened_by(const Match *match, Attack attack, int mate) {
    attack.targets = bit(mate);
    attack.at = place_of(match, mate);

    return attack;
}
