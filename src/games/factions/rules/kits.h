// What follows from the attributes that a model has at present.
#pragma once

#include "games/factions/load/factions.h"

// Whether a condition at this moment asks about the attack itself, and not about one of its models.
static inline bool is_attack_fact(FactCheck fact, int moment) {
    bool is_about_target = fact.of_other != (moment == AT_WOUNDED);
    return fact.fact >= 0 && fact.fact < ATTACK_FACTS && (fact.fact != IN_COVER || is_about_target);
}

static inline bool holds_attribute(AttributeBits bits, int attribute) {
    return bits >> attribute & 1;
}

// `weapon` may be NULL.
static inline int x_of(const Profile *profile, const Weapon *weapon, int attribute) {
    return weapon && holds_attribute(weapon->own.has, attribute) ? weapon->own.x[attribute]
                                                                 : profile->own.x[attribute];
}

// Its own, and those of all its weapons.
static inline AttributeBits all_attributes(const Profile *profile) {
    AttributeBits all = profile->kit.has;
    for (int i = 0; i < profile->weapon_count; i++)
        all |= profile->weapons[i].kit.has;
    return all;
}

Kit kit_for(const Factions *rules, AttributeBits attributes);
// The attributes with an effect that needs this fact of an attack.
AttributeBits attributes_asking(const Factions *rules, int fact);
// Works out a profile's kits, and applies the effects of `always`. Call it after any change.
void apply_attributes(const Factions *rules, Profile *profile);
