// Boarding, hotwiring and driving off.
#pragma once

#include "games/night/walking.h"

// One who is ham-fisted rolls one die, and so can never pass two.
INLINE Set able_to_hotwire(const Night *night) {
    return in_play(night) & able_to_move(night) & ~with(night, HAM_FISTED) & ~night->cannot_hotwire;
}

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

RARE void drive_off(Night *night, Mask when) {
    Set leaving = only(when, night->aboard & living_on_board(night));
    TELL(when, "  The Land Rover drives off with %s.", WHO(leaving));
    change_state(night, leaving, &night->escaped);
    end_melees(night, leaving, SET(0));
    tally(&night->trials, when, night->model->cells.escaped, WIDE(this_hour(night)));
}

// Pass 2 starts it. On pass 1 he may try again, and on pass 0 he never may.
INLINE void hotwire(Night *night, Set man) {
    Lanes rep = to_pass(night, rep_of(night, man)),
          passed = roll_test(&night->trials.dice, some(man), rep);
    TELL(some(man), "  %s tries to hotwire it, %s against %d: %s.", WHO(man), rolled(), rep,
         passed == 2 ? "it starts"
         : passed    ? "not yet"
                     : "he never will");
    night->has_tried_hotwiring |= man;
    night->driver |= only(is(passed, 2), man);
    night->cannot_hotwire |= only(is(passed, 0), man);
    tally(&night->trials, some(man), night->model->cells.hotwiring,
          WIDE(index_of(man) * 3 + passed));
}

RARE void board(Night *night, Set man) {
    if (night->model->plan.carries_wounded)
        lift_wounded(night, man, the_shed(night));
    TELL(some(man), "  %s boards the Land Rover%s%s.", WHO(man),
         load_of(night, man) ? " with " : "", WHO(load_of(night, man)));
    night->aboard |= man | load_of(night, man);
    night->carriers &= ~man;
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
