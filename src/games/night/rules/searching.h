// The Item Location table.
#pragma once

#include "games/night/ai/posts.h"
#include "games/night/rules/hands.h"

// Boxcars are the special item in place of the table's result, once a night. An item is nothing
// once all its copies are found.
INLINE void search_place(Night *night, Set place, Set man) {
    const Items *items = &night->model->items;
    Mask when = some(place);
    Handful dice = shake(&night->trials.dice, when);
    Lanes score = next_die(&dice, when);
    score += next_die(&dice, when);
    Set special = only(is(score, TABLE(items.special_on)), ~night->found & SET(items->on_boxcars));
    Set listed = {0};
    for (int i = 0; i < night->model->house.places; i++)
        update(is(place, 1 << i), listed, look_up_word(&items->found_on[i], score));
    Set item = only(when, first_of(or_else(special, listed & ~night->found)));
    TELL(when, "  %s searches the %s %s: %s.", WHO(man), ROOM(place), rolled(),
         item ? ITEM(item) : "nothing");
    EVENT(some(item), HAPPENED, 0, ITEM_FOUND + index_of(item));
    Set bombs = item & of_kind(night, BOMB);
    set_value(night->bottles, bombs, look_up(&TABLE(bottles_by_die), next_die(&dice, some(bombs))));
    TELL(some(bombs), "    How many %s: %d.", rolled(), value_of(night->bottles, bombs));
    night->found |= item;
    give(night, item, man);
}

// These squaddies have entered the places where they now are.
RARE void search_on_entering(Night *night, Set squaddies) {
    if (!night->model->plan.search_count)
        return;
    Set places = rooms_of(night, squaddies) & ~night->searched & ~the_yard(night);
    for (Set left = places; any(some(left)); left &= left - 1)
        search_place(night, first_of(left),
                     first_of(squaddies & squaddies_in(night, first_of(left))));
    night->searched |= places;
    if (night->model->plan.walked_to)
        update(some(squaddies), night->to_search,
               next_to_search(night, night->searched) & SET(night->model->plan.walked_to));
    if (any(some(places)))
        count_hands(night);
}
