// A squaddie's guns, his own and any that he has found: which he fires, and whether they are
// loaded.
#pragma once

#include "games/night/rules/hands.h"

typedef struct {
    Lanes own; // its place in the squad's tables, unless it is found
    Set found; // an item, or none
} Gun;

// His first loaded gun, or one that he has found and likes better. In a reaction it must be one
// that he has the hands for.
INLINE Gun gun_of(const Night *night, Set man, Mask reacting) {
    Set first = night->loaded[0] & ~only(reacting, night->hands_full[0]);
    Gun gun = {index_of(man) + only(lacks(first, man), MAX_SQUAD)};
    if (has_guns_to_find(night)) {
        Set second = night->loaded[1] & ~only(reacting, night->hands_full[1]);
        Set found = items_of(night, man & choose(reacting, night->found_gun_in_hand, man)) &
                    loaded_found_guns(night);
        Set better = found & look_up_word(&night->model->plan.better_guns, index_of(man));
        gun.found = first_of(or_else(better, only(lacks(first | second, man), found)));
    }
    return gun;
}

INLINE Lanes gun_number(const Night *night, Gun gun, const ByteTable *own, const ByteTable *found) {
    Lanes number = look_up(own, gun.own);
    if (has_guns_to_find(night))
        update(some(gun.found), number, look_up(found, index_of(gun.found)));
    return number;
}

// Its dice, shots, impact or range.
#define GUN_NUMBER(gun, field)                                                                     \
    gun_number(night, gun, &night->model->squad.guns.field, &night->model->items.weapons.field)

INLINE void empty_gun(Night *night, Set man, Gun gun) {
    if (has_guns_to_find(night) && any(some(man))) {
        night->emptied |= only(some(man), gun.found);
        man = only(none(gun.found), man);
        count_hands(night);
    }
    night->loaded[0] &= ~only(under(gun.own, MAX_SQUAD), man);
    night->loaded[1] &= ~only(at_least(gun.own, MAX_SQUAD), man);
}

INLINE Set with_an_empty_gun(const Night *night) {
    Set those = has_guns_to_find(night) ? carrying(night, night->emptied) : SET(0);
    for (int gun = 0; gun < MAX_GUNS; gun++)
        those |= ~night->loaded[gun] & SET(night->model->squad.has_gun[gun]);
    return those;
}

INLINE void load_guns(Night *night, Set squaddies) {
    for (int gun = 0; gun < MAX_GUNS; gun++)
        night->loaded[gun] |= squaddies & SET(night->model->squad.has_gun[gun]);
    if (has_guns_to_find(night)) {
        night->emptied &= ~related_to(night->carried, night->model->squad.count, squaddies);
        count_hands(night);
    }
}

// He puts away whatever leaves him no hands for this gun.
RARE void free_hands_for(Night *night, Set man, Gun gun) {
    Set full = choose(under(gun.own, MAX_SQUAD), night->hands_full[0], night->hands_full[1]);
    take_in_hand(night, choose(some(gun.found), man, man & full), SET(0));
}
