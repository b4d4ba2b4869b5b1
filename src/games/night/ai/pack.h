// The choices that the sheet leaves to the werewolves: whom to go for, and where to look for him.
#pragma once

#include "games/night/rules/yard.h"

INLINE Set least_beset(const Night *night, Set squaddies) {
    Set least = squaddies & ~night->squad_in_melee;
    if (!any(none(least) & several(squaddies)))
        return or_else(least, squaddies);
    Lanes fewest = LANES(MAX_PACK + 1);
    for (int i = 0; i < night->model->squad.count; i++) {
        Lanes foes = count_of(night->foes[i]);
        Set man = squaddies & SET(1 << i);
        least = only(~(some(man) & under(foes, fewest)), least) | only(at_most(foes, fewest), man);
        update(some(man), fewest, lower_of(fewest, foes));
    }
    return least;
}

// A cunning pack gangs up: on whoever is already beset, and otherwise on the weakest in melee. It
// leaves the bitten till last, since they will join it.
INLINE Set weakest(const Night *night, Set squaddies) {
    squaddies = preferring(preferring(squaddies, ~with(night, BITTEN)), night->squad_in_melee);
    return lowest_in(night->rep, preferring(squaddies, ~SET(night->model->attributes.brawlers)));
}

// The places that a werewolf with nobody at hand makes for.
INLINE Set places_of_prey(const Night *night) {
    return rooms_of(night,
                    night->model->pack.is_cunning ? weakest(night, prey(night)) : prey(night));
}

// The squaddie whom a werewolf charges, of those that it can reach.
INLINE Set choose_victim(Night *night, Mask when, Set among) {
    const NightModel *model = night->model;
    if (model->pack.is_cunning)
        return first_of(weakest(night, among));
    return pick_at_random(&night->trials.dice, when, least_beset(night, among), model->squad.count);
}

// In the yard it goes for the nearest squaddies, those on their feet first.
INLINE Set victims_in_yard(const Night *night, Mask when, Lanes spot) {
    Set exposed = preferring(only(when, squaddies_in(night, the_yard(night)) & prey(night)),
                             on_their_feet(night));
    if (night->model->pack.is_cunning)
        exposed = weakest(night, exposed);
    return nearest(night->squad_inches, night->model->squad.count, exposed, spot);
}
