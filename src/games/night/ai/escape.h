// The squad's choices about the Land Rover: when to run for it, who tries the engine, and when to
// go.
#pragma once

#include "games/night/rules/land_rover.h"

// Whether the plan says to run, and there is still a way to start the engine.
INLINE Mask is_running(const Night *night) {
    const Plan *plan = &night->model->plan;
    if (!plan->may_escape)
        return NO_LANES;
    Mask is_time =
        at_least(this_hour(night), plan->escape_from_hour) |
        at_most(count_of(in_play(night) & able_to_move(night)), plan->escape_when_down_to);
    return is_time & some(night->driver | able_to_hotwire(night)) & none(night->escaped);
}

// For an active squaddie in the shed. The best of those aboard makes the go's one try at the
// engine. Whoever started it drives, or anyone else if he cannot, after those beside it who are yet
// to act have climbed in. Returns where that was his action.
RARE Mask work_on_land_rover(Night *night, Mask when, Set man) {
    Set free = night->ready & ~night->squad_in_melee, aboard = night->aboard & free;
    Set coming = on_their_feet(night) & able_to_move(night) & ~night->aboard;
    board(night, only(when, man & ~night->aboard));

    Mask may = when & none(night->has_tried_hotwiring);
    Mask drives = may & some(night->driver) & has(preferring(aboard, night->driver), man);
    if (night->model->plan.waits_for_all)
        may &= none(coming);
    Set mechanic = only(may & none(night->driver),
                        man & first_of(highest_in(night->rep, aboard & able_to_hotwire(night))));
    hotwire(night, mechanic);
    if (!any(drives))
        return some(mechanic);
    Set beside =
        only(drives, coming & free & night->squad_to_act & squaddies_in(night, the_shed(night)));
    for (; any(some(beside)); beside &= beside - 1)
        board(night, first_of(beside));
    drive_off(night, drives);
    return drives | some(mechanic);
}
