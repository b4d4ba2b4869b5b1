// The Item Location table.
#pragma once

#include "games/night/hands.h"

// The first place in the plan's order that is not among `done`, until all that they seek is found.
INLINE Set next_to_search(const Night *night, Set done) {
    const Plan *plan = &night->model->plan;
    Set next = {0};
    for (int i = plan->search_count - 1; i >= 0; i--)
        update(lacks(done, plan->search_order[i]), next, plan->search_order[i]);
    return plan->sought ? only(has(~night->found, plan->sought), next) : next;
}

// Boxcars are the special item in place of the table's result, once a night. An item that has been
// found already is nothing.
INLINE void search_place(Night *night, Mask when, int place, Set man) {
    const Items *items = &night->model->items;
    Handful dice = shake(&night->trials.dice, when);
    Lanes score = next_die(&dice, when);
    score += next_die(&dice, when);
    Set special = only(is(score, 12), ~night->found & SET(items->on_boxcars));
    Set item =
        only(when, or_else(special, look_up(&items->found_on[place], score) & ~night->found));
    TELL(when, "  %s searches the %s %s: %s.", WHO(man), ROOM(1U << place), rolled(),
         item ? ITEM(item) : "nothing");
    Mask bottles = has(of_kind(night, BOMB), item);
    update(bottles, night->bottles, (next_die(&dice, bottles) + 1) >> 1);
    TELL(bottles, "    Bottles %s: %d.", rolled(), night->bottles);
    night->found |= item;
    give(night, item, man);
}

// These squaddies have entered the places where they now are.
RARE void search_on_entering(Night *night, Set squaddies) {
    if (!night->model->plan.search_count)
        return;
    Set places = rooms_of(night, squaddies) & ~night->searched & ~the_yard(night);
    for (int place = 0; place < night->model->house.rooms + 2; place++)
        if (any(has(places, 1 << place)))
            search_place(night, has(places, 1 << place), place,
                         first_of(squaddies & squaddies_in(night, SET(1 << place))));
    night->searched |= places;
    update(some(squaddies), night->to_search,
           next_to_search(night, night->searched) & SET(night->model->plan.walked_to));
    count_hands(night);
}

// As an hour starts, each searcher is placed in the next room that nobody has entered.
RARE void place_searchers(Night *night, Set placed) {
    const Plan *plan = &night->model->plan;
    Set searchers = placed & SET(plan->searchers);
    Set done = night->searched | rooms_of(night, night->ready & ~searchers);
    for (; any(some(searchers)); searchers &= searchers - 1) {
        Set room = next_to_search(night, done) & ~SET(plan->walked_to);
        put_squaddies(night, only(some(room), first_of(searchers)), room);
        done |= room;
    }
}
