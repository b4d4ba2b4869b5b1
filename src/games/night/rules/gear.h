// Gear: items that give their attributes to whoever carries them. Their uses go with them.
#pragma once

#include "games/night/rules/night.h"

INLINE bool has_gear(const Night *night) {
    return __builtin_expect(night->model->attributes.on_gear != 0, false);
}

// The items that give this attribute.
INLINE Set gear_with(const Night *night, int attribute) {
    const NightModel *model = night->model;
    return SET(model->attributes.on_items[attribute] & model->items.of_kind[GEAR]);
}

// Copies what is spent of an attribute's uses, from a member of one list of sets to those of
// another.
INLINE void copy_uses(const Effects *effects, int attribute, const Set *from, Set member, Set *to,
                      Set members) {
    for (const Effect *effect = effects->list; effect < effects->list + effects->effect_count;
         effect++)
        for (int i = 0; effect->attribute == attribute && effect->uses && i <= effect->use_planes;
             i++) {
            int set = effect->used_up + i;
            to[set] = (to[set] & ~members) | only(has(from[set], member), members);
        }
}

// These items are about to leave their carriers. One whose attribute has been lost is spent.
RARE void take_off_gear(Night *night, Set items) {
    Bearers *squad = &night->effects.groups[SQUAD];
    FOR_EACH_ATTRIBUTE (attribute, night->model->attributes.on_gear) {
        Set gear = gear_with(night, (int)attribute) & ~night->spent, leaving = items & gear;
        Set keeping = carrying(night, gear & ~items) | squad->born_with[attribute];
        Set losing = carrying(night, leaving) & ~keeping;
        for (; any(some(leaving)); leaving &= leaving - 1) {
            Set item = first_of(leaving), man = carrying(night, item);
            copy_uses(&night->model->effects, (int)attribute, squad->uses, man, night->gear_uses,
                      only(some(man), item));
            night->spent |= only(has(~squad->with[attribute], man), item);
        }
        squad->with[attribute] &= ~losing;
    }
}

// He has just been given these items. They add nothing to an attribute that he has already.
RARE void put_on_gear(Night *night, Set items, Set man) {
    Bearers *squad = &night->effects.groups[SQUAD];
    FOR_EACH_ATTRIBUTE (attribute, night->model->attributes.on_gear) {
        Set item = first_of(items & gear_with(night, (int)attribute) & ~night->spent);
        Set gaining = only(some(item), man & ~squad->with[attribute]);
        copy_uses(&night->model->effects, (int)attribute, night->gear_uses, item, squad->uses,
                  gaining);
        squad->with[attribute] |= gaining;
    }
}

// For the end of a night: gear counts as used if an attribute of it came into play.
INLINE Set gear_used(const Night *night) {
    Set used = {0};
    FOR_EACH_ATTRIBUTE (attribute, night->model->attributes.on_gear)
        used |=
            only(some(night->effects.came_into_play[attribute]), gear_with(night, (int)attribute));
    return used & night->found;
}
