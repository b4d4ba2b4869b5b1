// Items: who carries them, what is in hand, and handing over, dropping and picking up.
#pragma once

#include "games/night/rules/gear.h"

INLINE Set of_kind(const Night *night, WeaponKind kind) {
    return SET(night->model->items.of_kind[kind]);
}

// The items that the plan has a use for, and that still work.
INLINE Set useful(const Night *night) {
    return ~night->spent & SET(night->model->plan.used_when_active);
}

// What the plan has him hold while he waits: only what is of some use out of his own turn.
INLINE Set held_at_rest(const Night *night) {
    return (of_kind(night, BLADE) | SET(night->model->items.reacting)) &
           SET(night->model->plan.held_always);
}

INLINE bool has_guns_to_find(const Night *night) {
    return __builtin_expect(night->model->items.of_kind[GUN], false);
}

INLINE Set loaded_found_guns(const Night *night) {
    return of_kind(night, GUN) & useful(night) & ~night->emptied;
}

// A pistol leaves one hand for an item. Any other gun, or a two-handed item, leaves none.
RARE void count_hands(Night *night) {
    const NightModel *model = night->model;
    Set holders = carrying(night, night->in_hand),
        both = carrying(night, night->in_hand & SET(model->items.two_handed));
    for (int gun = 0; gun < MAX_GUNS; gun++)
        night->hands_full[gun] = both | (holders & ~SET(model->squad.has_pistol[gun]));
    night->reacts_with_item = carrying(night, night->in_hand & SET(model->items.reacting));
    night->equipped = carrying(night, useful(night));
    night->holding_amiss = carrying(night, night->in_hand ^ (~night->spent & held_at_rest(night)));
    Set to_hand_on = {0};
    FOR_EACH_MEMBER (i, model->squad.count)
        to_hand_on |= night->carried[i] & SET(model->plan.meant_for_others[i]);
    night->to_hand_on = to_hand_on & ~night->spent;
    if (has_guns_to_find(night)) {
        night->has_found_gun = carrying(night, loaded_found_guns(night));
        night->found_gun_in_hand = night->has_found_gun & ~holders;
    }
}

// Who has something in hand to meet a werewolf with, out of his own turn.
INLINE Set able_to_react(const Night *night) {
    if (!night->model->plan.has_items)
        return with_a_loaded_gun(night);
    return (night->loaded[0] & ~night->hands_full[0]) | (night->loaded[1] & ~night->hands_full[1]) |
           night->reacts_with_item | night->found_gun_in_hand;
}

// He takes in hand the first of `wanted` that he carries, or else his gun. Only on his activation
// or between hours.
RARE void take_in_hand(Night *night, Set man, Set wanted) {
    Set own = items_of(night, man), chosen = first_of(own & wanted & useful(night));
    TELL(some(chosen & ~night->in_hand), "  %s takes the %s in hand.", WHO(man), ITEM(chosen));
    TELL(none(chosen) & has(night->in_hand, own), "  %s puts the %s away.", WHO(man),
         ITEM(own & night->in_hand));
    Set changed = (night->in_hand & own) ^ chosen;
    night->in_hand ^= changed;
    if (any(some(changed)))
        count_hands(night);
}

INLINE void give(Night *night, Set items, Set man) {
    if (has_gear(night))
        take_off_gear(night, items);
    FOR_EACH_MEMBER (i, night->model->squad.count)
        night->carried[i] = (night->carried[i] & ~items) | only_if_member(man, i, items);
    night->in_hand &= ~items;
    night->dropped &= ~items;
    if (has_gear(night))
        put_on_gear(night, items, man);
}

INLINE void use_up(Night *night, Set items) {
    night->spent |= items;
    night->in_hand &= ~items;
    count_hands(night);
}

// `man` is one squaddie, or none.
INLINE void drop_everything(Night *night, Set man) {
    if (!night->model->plan.has_items)
        return;
    Set items = items_of(night, man);
    if (!any(some(items)))
        return;
    TELL(some(items & ~night->spent), "    %s drops the %s.", WHO(man),
         ITEM(items & ~night->spent));
    give(night, items, SET(0));
    night->dropped |= items;
    relate(night->dropped_in, night->model->items.count, items, room_of(night, man));
    count_hands(night);
}

INLINE Set rooms_with_dropped_items(const Night *night) {
    return related_to(night->dropped_in, night->model->items.count, night->dropped);
}
