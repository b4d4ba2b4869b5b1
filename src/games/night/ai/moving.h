// The squad's choices about moving during an hour: who goes, where to, and with whom.
#pragma once

#include "games/night/ai/escape.h"

// Those who want to be somewhere else: at the Land Rover, the next room to search, or their posts.
INLINE Set restless(const Night *night) {
    const Plan *plan = &night->model->plan;
    Set returning = SET(plan->regrouping);
    if (goes_outdoors(night))
        returning |= squaddies_in(night, outside_the_house(night));
    Set moving = only(is_running(night), ~SET(0)) | only(some(night->to_search), plan->searchers) |
                 (returning & away_from_post(night));
    return moving & able_to_move(night);
}

// One move towards `goal`. Nobody takes the wounded along on a search.
INLINE void walk_towards(Night *night, Mask when, Set man, Set goal, Mask running) {
    Set from = only(when, room_of(night, man)), load = {0};
    Mask searches = has(night->to_search, goal) & ~running;
    if (night->model->plan.carries_wounded)
        load = lift_wounded(night, only(when & ~searches, man), from);
    Set to = step_towards(night, when, from, goal);
    Mask outdoors = when & has(the_yard(night), from | to);
    if (any(outdoors))
        update(outdoors, to, cross_the_yard(night, outdoors, man, load, from, goal));
    enter_place(night, when & lacks(from, to), man, load, to);
    night->carriers &= ~only(when & has(goal & ~the_shed(night), to), man);
}

PHASE walk(Night *restrict night, Mask here) {
    Set man = night->man, goal = related_to(night->post, night->model->squad.count, man);
    update(has(night->model->plan.searchers, man), goal, or_else(night->to_search, goal));
    update(is_running(night), goal, the_shed(night));
    go_to(&night->trials, here, SQUAD_GO);
    here &= lacks(room_of(night, man), goal);
    TELL(here, "  %s heads for the %s.", WHO(man), ROOM(goal));
    night->has_walked |= only(here, man);
    walk_towards(night, here, man, goal, is_running(night));
}
