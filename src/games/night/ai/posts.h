// The squad's choices about where to be: posts, and the order of a search.
#pragma once

#include "games/night/rules/night.h"

// Posts go by the hour, unless the plan has others for when someone bitten is close to turning.
INLINE void go_to_posts(Night *night, Mask when, Set moving) {
    const Plan *plan = &night->model->plan;
    Mask wary = NO_LANES;
    if (plan->bitten_from_rep)
        wary = has(with(night, BITTEN) & living_on_board(night),
                   those_at_least(night->rep, plan->bitten_from_rep));
    for (int i = 0; i < night->model->squad.count; i++) {
        Set post = look_up_word(&plan->post[i], this_hour(night));
        if (plan->bitten_post[i])
            update(wary, post, plan->bitten_post[i]);
        update(has(moving, 1 << i), night->squad_room[i], post);
        update(when, night->post[i], post);
    }
}

INLINE Set away_from_post(const Night *night) {
    Set away = {0};
    FOR_EACH_MEMBER (i, night->model->squad.count)
        away |= only(lacks(night->post[i], night->squad_room[i]), 1 << i);
    return away;
}

// The first place in the plan's order that is not among `done`, until all that they seek is found.
INLINE Set next_to_search(const Night *night, Set done) {
    const Plan *plan = &night->model->plan;
    Set next = {0};
    for (int i = plan->search_count - 1; i >= 0; i--)
        update(lacks(done, plan->search_order[i]), next, plan->search_order[i]);
    return plan->sought ? only(has(~night->found, plan->sought), next) : next;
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
